/* Written from widgets/web by `make bundles`. */
(()=>{var xt="Your last move may not have reached the game. If it is missing, play it \
again.",Ot=["pick","hide"],Tt="What you did last may not have been saved. If it \
is missing, do it again.";function ye(t){let e=t.filter(({type:s,action:n})=>s===
"act"&&!Ot.includes(n));return e.some(({action:s})=>s==="move"||s==="typed")?xt:
e.length?Tt:""}var U=class{#e=[];#t=0;#s="";constructor(e,s){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${s}`});try{this.#s=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#t,this.#e.
push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){s&&this.forget();
let n=this.#e.findIndex(({serial:i})=>i===e)+1,o=this.#e.splice(0,n).slice(0,-1);
this.#s||=ye(o),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||ye(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var V=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var ve="[data-secrets] [data-move], [data-deliberate] button";var be=(t,e)=>Object.assign(document.createElement(t),e);function ke(t,e){let s,
n,o;function i(c,{x:d,y:u}){let a=c.getAttribute("aria-label")||c.title||c.textContent,
l=be("button",{type:"button",className:"sh-primary",textContent:a});c.dataset.move&&
(l.dataset.move=c.dataset.move),l.onclick=S=>{S.stopPropagation(),c.focus({preventScroll:!0}),
c.click()},o=be("div",{className:"sh-again"}),o.setAttribute("role","alert"),o.append(
"Did you mean this?",l),t.prepend(o);let[p,{width:w,height:m}]=[t,o].map(S=>S.getBoundingClientRect()),
g=u-48-m>Math.max(0,p.top),v=Math.max(0,Math.min(d-p.left-w/2,p.width-w));o.style.
left=`${v}px`,o.style.top=`${(g?u-48-m:u+48)-p.top}px`}t.addEventListener("point\
erup",({x:c,y:d})=>{n=s&&Math.hypot(c-s.x,d-s.y)<=32,s={x:c,y:d}});function r(c){
if(o?.contains(c.target))return;o?.remove();let d=c.target.closest(ve),u=c.detail>
0;!d||!u||!n||(c.stopPropagation(),i(d,s))}return t.addEventListener("click",r,{
capture:!0}),(c,d)=>{o?.remove();let u=e.getRootNode().activeElement;if(!(c.isAnswer||
u!==d)||!e.contains(u)||!u.matches(ve))return;let l=u.closest("[data-deliberate]")??
e.querySelector(".sh-choices");l.tabIndex=-1,l.focus({preventScroll:!0})}}var M=new WeakMap,$=t=>t.nodeType===Node.COMMENT_NODE,ce=document.createElement(
"template"),z=class{#e=new Map;#t=0;take({fragments:e,isWhole:s,number:n,isPreview:o}){
if(n&&n!==this.#t&&!o)return!1;s&&this.#e.clear();for(let i in e)this.#e.set(i,e[i]);
return this.#t=n+1,!0}parse(e){ce.innerHTML=e;let s=ce.content.cloneNode();return s.
append(ce.content),s}whole(e){return this.fillAll(this.parse(e))}open(e){let s=this.
parse(this.#e.get(e)??"");return s.childNodes.length===1&&M.set(s.firstChild,e),
s}fill(e,s=()=>!0){for(let n of[...e.childNodes]){if(!$(n)||!s(n.data))continue;
let o=this.open(n.data);this.fill(o,s),n.replaceWith(o)}}fillAll(e){this.fill(e);
for(let s=e.firstElementChild;s;s=s.nextElementSibling)s.localName!=="svg"&&this.
fillAll(s);return e}};function le(t){let[{nodeName:e,dataset:s},n]=[t,t.getAttribute?.("name")];return e===
"svg"?e:`${e}:${s?.key??s?.own??s?.action??n??""}`}function Se(t,e,s,n){let o=n.
size?s.whole(e):s.parse(e),i=new Map;for(let r of n){let c=a=>[...a.querySelectorAll(
r.localName)].filter(l=>I(l,a)===I(r,t)),[d,u]=[r,t.contains(r)&&c(o)[c(t).indexOf(
r)]];for(;u&&u!==o;[d,u]=[d.parentNode,u.parentNode])!i.has(u)&&![...i.values()].
includes(d)&&i.set(u,d)}Ee(t,o,{fragments:s,held:n,pins:i})}var I=(t,e)=>t===e?"":
I(t.parentNode,e)+le(t);function Ee(t,e,s){let n=new Map([...t.childNodes].map(a=>[
M.get(a),a]));s.fragments.fill(e,a=>!n.has(a));let o=[...e.childNodes],i=a=>$(a)?
n.get(a.data):a,r=o.map(a=>{let l=s.pins.get(a);return l?.parentNode===t?l:void 0}),
c=new Map;for(let a of t.childNodes){if(r.includes(a))continue;let l=le(a);c.has(
l)?c.get(l).push(a):c.set(l,[a])}let d=o.map((a,l)=>r[l]??c.get(le(i(a)))?.shift());
for(let a of c.values())a.forEach(l=>l.remove());let u=t.firstChild;o.forEach((a,l)=>{
let[p,w]=[d[l],$(a)?a.data:M.get(a)],m=p&&(w?M.get(p)===w:p.isEqualNode(a));!m&&
$(a)&&(a=s.fragments.open(w).firstChild);let g=p??s.fragments.fillAll(a);g===u||
r[l]?u=g.nextSibling:t.insertBefore(g,u),p&&!m&&At(p,a,s),M.set(g,w)})}function At(t,e,s){
if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;return}let o=t.matches(
"input:not([type=file]), textarea, select")&&Lt(t,e,s.held.has(t));for(let{name:i}of[
...t.attributes])!e.hasAttribute(i)&&!Nt(t,i)&&t.removeAttribute(i);for(let{name:i,
value:r}of e.attributes)t.getAttribute(i)!==r&&t.setAttribute(i,r);"own"in t.dataset||
Ee(t,e,s);for(let[i,r]of Object.entries(o))t[i]!==r&&(t[i]=r)}var Nt=(t,e)=>e===
"open"||e==="tabindex"&&t===t.getRootNode().activeElement;function Lt(t,e,s){return t.
matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [type=radio]")?
{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.checked}:{value:!s&&
t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}var K="stonehenge:",Ct=/^1:(value:)?/;function k(t,e){try{return t()??e}catch{return e}}var Oe=t=>t.startsWith("2:tab-"),
G=t=>Oe(t)?sessionStorage:localStorage,he=t=>t.slice(K.length).replace(Ct,""),Te=t=>K+
(t.startsWith("2:")?t:`1:value:${t}`),Ae=t=>k(()=>G(t).getItem(Te(t)),null),Ne=t=>k(
()=>JSON.parse(Ae(`2:${t}`)),null),xe=!1;function Le(){xe||navigator.storage?.persist?.().
catch(()=>{}),xe=!0}var H=class{#e=new Map;constructor(e){this.shelf=e}get isFull(){
return this.#e.size>0}greeting(){let e=["localStorage","sessionStorage"].flatMap(
s=>k(()=>Object.entries(window[s]),[])).filter(([s])=>s.startsWith(K)).map(([s,n])=>[
he(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),shelf:this.shelf}}change(e={}){
let s=Object.entries(e),n=s.every(([,i])=>i===null);for(let[i,r]of s)this.#e.set(
i,r),n&&k(()=>this.#t(i,r));let o=[...this.#e].sort((i,r)=>(i[1]===null)-(r[1]===
null));k(()=>o.forEach(([i,r])=>this.#t(i,r)))}#t(e,s){let n=Te(e);s===null?G(e).
removeItem(n):G(e).setItem(n,s),this.#e.delete(e);let o=new StorageEvent("storag\
e",{key:n,storageArea:G(e)});dispatchEvent(Object.assign(o,{writer:this}))}follow(e,s){
let n=new Set,o,i=()=>{clearTimeout(o),o=null;let c=Object.fromEntries([...n].map(
d=>[d,Ae(d)]));n.size&&!e.aborted&&s(c),n.clear()},r=({key:c,writer:d})=>{!c?.startsWith(
`${K}2:`)||d===this||Oe(he(c))||(n.add(he(c)),o??=setTimeout(i,200))};return addEventListener(
"storage",r,{signal:e}),i}};var Ce="textarea, input:not([type=checkbox], [type=radio], [type=file], [name=mo\
ve])",J=class{#e=new Map;#t=new WeakMap;#s=[];constructor(e,s,n){Object.assign(this,
{asks:e,content:s,key:`stonehenge-drafts:${n}`}),this.#s=k(()=>[...JSON.parse(sessionStorage.
getItem(this.key))],[])}edit(e){this.#e.set(e,null),this.#o()}send(e,s){for(let n of e)
this.#e.has(n)&&this.#e.set(n,s),this.#t.set(n,n.value)}held({answers:e}){for(let[
o,i]of this.#e)o.isConnected&&(!i||this.asks.has(i))||(e&&e!==i?.serial&&this.#s.
push(...this.#n([o])),this.#e.delete(o));let s=this.content.getRootNode().activeElement,
n=s?.matches("textarea, input:not([type=checkbox], [type=radio])");return new Set(
[...n?[s]:[],...this.#e.keys()])}clear(e){let s=this.#e.has(e)?this.#t.get(e)??"":
e.value;e.value.startsWith(s)&&e.setRangeText("",0,s.length),this.#t.delete(e)}retype(){
for(let[e,s]of this.#s.splice(0)){let o=[...this.content.querySelectorAll(Ce)].find(
i=>I(i,this.content)===e);o&&(o.value=s,o.dispatchEvent(new Event("input",{bubbles:!0})))}
this.#o()}#n(e){return e.filter(n=>this.content.contains(n)&&n.matches(Ce)).map(
n=>[I(n,this.content),n.value])}#o(){let e=[...this.#s,...this.#n([...this.#e.keys()])];
k(()=>sessionStorage.setItem(this.key,JSON.stringify(e)))}};function Re(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),o=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),i=s.closest(".sh-drawer, .sh-panels"),r=c=>getComputedStyle(c).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||i&&!o)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(r)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var Rt=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function Me(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,o=>o.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function Ie(t,e){let s=t.
getRootNode(),n=t.contains(s.activeElement)?s.activeElement:null,o=n?.matches(":\
focus-visible");if(e(),!n)return;let i=n.matches(".sh-choices, .sh-body");if(n===
s.activeElement&&!n.disabled&&!i)return;let r=Rt.map(c=>t.querySelector(c)).find(
Boolean);r.matches(".sh-body")&&(r.tabIndex=-1),r.focus({preventScroll:!o})}var Pe="[data-hides]:enabled";function De(t){return t.addEventListener("click",({
target:e})=>{e.closest(Pe)&&t.classList.add("sh-hiding")}),e=>{let s=t.querySelector(
Pe);s?e.isAnswer&&t.matches(".sh-hiding")&&s.click():t.classList.remove("sh-hidi\
ng")}}function je(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function _e(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0});let o=Object.assign(document.createElement(
"p"),{className:"sh-toast",role:"alert"});o.textContent=n?"Copied.":`It could no\
t be copied: ${t}`,e.closest(".sh-page").append(o),setTimeout(()=>o.remove(),n?2e3:
10*2e3)}async function Mt({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function It({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var We=new WeakSet;function Y(t,e){if(!We.
has(t)){if(We.add(t),t.kind==="download")return Mt(t);if(t.kind==="print")return It(
t);e.change(t.changes)}}var $e=({type:t,value:e,checked:s})=>t==="checkbox"&&!s?"":e;function Pt(t){if(!t)
return{};let e={};for(let s of t.elements){let{name:n,type:o,checked:i}=s;!n||o===
"file"||o==="radio"&&!i||(e[n]=$e(s))}return e}var Dt=150,jt=40;function qe(t,{ask:e,
drafts:s,warn:n,switchTheme:o}){let i,r;function c(){let a=r;clearTimeout(i),i=r=
null;let l=a?.closest("[data-change]");l&&d(a,l.dataset.change,l===a?$e(a):"")}function d(a,l,p="",w){
c();let m=a.closest("form"),g=a.closest("[data-at]")?.dataset.at??"",v={type:"ac\
t",action:l,value:p,at:g,form:Pt(m)};s.send(m?.elements??[a],v),e(v,w)}function u(a){
a.preventDefault();let l=a.target.closest("form");l.dataset.submit&&l.reportValidity()&&
d(l,l.dataset.submit)}t.addEventListener("click",a=>{let l=a.target.closest("but\
ton, a[href^='#']");if(!l)return;if(l.matches("a")){a.preventDefault(),a.stopPropagation(),
c(),e({type:"go",route:l.getAttribute("href").slice(1)});return}if(a.detail===2&&
!("repeat"in l.dataset))return a.preventDefault();if(l.matches("form [type=submi\
t]"))return u(a);l.dataset.speak&&je(l.dataset.speak),l.dataset.copy&&_e(l.dataset.
copy,l);let{download:p,url:w}=l.dataset;p&&Y({kind:"download",name:p,url:w});let{
move:m,pick:g,action:v,value:S}=l.dataset,T=m??l.dataset.try;T!==void 0?d(l,"mov\
e",T):g!==void 0?d(l,"pick",g):v?d(l,v,S):"themeSwitch"in l.dataset&&o()}),t.addEventListener(
"submit",u),t.addEventListener("keydown",a=>{let l=a.target.matches("form input:\
not([type=file])");a.key==="Enter"&&l&&!a.isComposing&&u(a),a.key==="Escape"&&t.
querySelector("[data-escape]")?.click();let p=a.target.matches(":is(button, a):n\
ot([data-repeat])");a.key==="Enter"&&a.repeat&&p&&a.preventDefault()}),t.addEventListener(
"input",({target:a})=>{if(a.type!=="file"){if(r!==a&&c(),s.edit(a),r=a,a.matches(
"select, [type=checkbox], [type=radio]"))return c();if(a.type==="range")return void(i??=
setTimeout(c,jt));clearTimeout(i),i=setTimeout(c,Dt)}}),t.addEventListener("chan\
ge",async({target:a})=>{let l=a.dataset.upload&&a.files[0];l&&(l.size>Number(a.dataset.
limit)?n(a.dataset.tooLarge):d(a,a.dataset.upload,l.name,await l.arrayBuffer()),
a.value="")})}var A=(t,e=0)=>[t,e,.09],Q=(...t)=>t.map((e,s)=>[e,s*.13,.7]),_t={move:[A(220,.25)],
pop:[A(330)],drop:[A(196,.2)],flip:[A(520)],roll:[A(420),A(360,.08),A(300,.19)],
leave:[A(260)],on:Q(523),right:Q(523,784),wrong:[[147,0,.22]],over:Q(392,330,262),
won:Q(392,523,659,784,1047)},Wt=.07,P;function $t(t){if(navigator.userActivation?.
hasBeenActive!==!1){P??=new AudioContext,P.resume();for(let[e,s,n]of t){let o=P.
currentTime+s,i=new OscillatorNode(P,{type:"triangle",frequency:e}),r=new GainNode(
P,{gain:0});r.gain.setValueAtTime(0,o).linearRampToValueAtTime(Wt,o+.008),r.gain.
exponentialRampToValueAtTime(1e-4,o+n),i.connect(r).connect(P.destination),i.start(
o),i.stop(o+n)}}}var X=class{follow(e,s){let[n,o]=[this.cue,e?.dataset.sound],i=e===
this.table;if(Object.assign(this,{table:e,cue:o}),o===void 0||!i)return;let c=_t[(n===
void 0?"on":o!==n&&o)||s[0]?.effect];c&&$t(c)}};var Z=720,qt=1590,Be=30,Bt=t=>`${100*t/Z}%`,Ft={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Fe(t,[e,s],[n,o]){t.className="sh\
-ghost";let i={left:e-n/2,top:s-o/2,width:n,height:o};for(let[r,c]of Object.entries(
i))t.style[r]=Bt(c);return t}var ee=class{constructor(e){this.layers=e,this.sound=
new X,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
qt,Be*Math.round(e*devicePixelRatio/Be));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/Z,0,0,s/Z,0,0);return!0}animate(e,s){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let n=Math.max(...e.map(({path:r})=>r.length)),
o={duration:Math.min(620,300+12*n),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:r,size:c,effect:d,path:u}of e){
let a=u.at(-1);d!=="leave"&&i.prepend(Fe(this.background(a,c),a,c));let l=Fe(document.
createElement("div"),a,c);l.append(s(r)),i.append(l);let p=g=>g.map((v,S)=>`${100*
(v-a[S])/c[S]}%`),w=[u[0],...u.slice(u.length>1)].map(g=>p(g).join(" ")),m=l.animate(
{translate:w,...Ft[d]},{...o,fill:"both"});m.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(m)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,o]){let i=this.pixels/Z,r=document.createElement("canvas");Object.assign(
r,{width:n*i,height:o*i});let c=[(n/2-e)*i,(o/2-s)*i];return r.getContext("2d").
drawImage(this.layers.elements[0],...c),r}};var Ut=5e3,ze=k(()=>!localStorage,!0),de=ze?"This browser lets nothing be saved \
here. Download your work to keep it.":"This browser will not save more. Delete s\
ome saved games, or download your work.",Ue=()=>location.href.split("#")[0],Ve=()=>`${new Date().
toDateString()} ${new Date().getTimezoneOffset()}`,ue=t=>t.replace(/\?rules$/,""),
fe=()=>{try{return decodeURIComponent(location.hash.slice(1))}catch{return location.
hash.slice(1)}};function Ge(t,e,s){let{store:n,ownsAddress:o}=e,[i,r]=[document.
createElement("div"),document.createElement("div")],[c,d]=[new V,new ee(e.layers)];
i.className=`sh-page tex2jax_ignore mathjax_ignore ${o?"sh-whole":"sh-cell"}`,i.
append(c.element,r),t.append(i);let u=new z,a=new U(i,n.shelf),[l,p]=[ke(i,r),De(
i)],w=new J(a,r,n.shelf),m=null,g={},v,S;function T(h,f){let b={now:Date.now(),minutesEast:-new Date().
getTimezoneOffset()};v=Ve(),e.send(Object.assign(h,b,{isFull:n.isFull}),f)}function _(h,f){
St(),a.add(h),h.type!=="hello"&&c.text!==de&&c.show(""),h.type==="act"&&o&&Le(),
T(h,f)}function F(h=o?fe():null){let f={...n.greeting(),...e.facts,isRepeat:"rea\
dy"in i.dataset};_(S={type:"hello",route:h,address:Ue(),...f})}function gt(h,f=[]){
a.forget(),F(h);for(let[b,O]of f)_(b,O)}function W(){let h=i.querySelector(".sh-\
theme")&&Ne("theme"),f=e.isDark()??matchMedia("(prefers-color-scheme: dark)").matches,
b=["dark","light"].includes(h)?h:f?"dark":"light";i.dataset.theme!==b&&(i.dataset.
theme=b)}let re={focus:({selector:h})=>r.querySelector(h)?.focus({preventScroll:!0}),
clear:({selector:h})=>r.querySelectorAll(h).forEach(f=>w.clear(f)),wipe:({selector:h})=>r.
querySelectorAll(h).forEach(f=>f.value=""),reveal:({selector:h,block:f="center"})=>r.
querySelector(h)?.scrollIntoView({block:f}),top:()=>i.getBoundingClientRect().top<
0&&i.scrollIntoView()},wt={label:"Saved games",use:()=>_({type:"go",route:"saved"})};
function yt(h,f){let b=r.getRootNode().activeElement;Ie(r,()=>{Se(r,h.html,u,f);
let O=r.querySelector("[data-own=canvases]");O&&d.element.parentNode!==O&&O.replaceChildren(
d.element),d.animate(h.motions,C=>u.whole(C)),p(h)}),l(h,b)}function vt(h){h.isAnswer&&
a.settle(h);let[f,b]=[u.take(h),w.held(h)];f?yt(h,b):a.has(S)||F();let O=!h.isPreview&&
a.takeWarning();O&&c.show(O,{label:"OK",use:()=>c.show("")});let C=n.isFull;for(let N of h.
requests)N.kind in re?re[N.kind](N):Y(N,n);if(C&&n.change(),n.isFull&&!c.text?c.
show(de,o&&!ze&&wt):!n.isFull&&c.text===de&&c.show(""),n.isFull!==C&&T({type:"st\
ored"}),!f)return;let R=!h.isPreview&&!("ready"in i.dataset);R&&W(),o&&bt(h,R),!R&&
m!==null&&ue(h.route)!==ue(m)&&re.top(),m=h.route,h.isPreview||w.retype(),R&&(i.
dataset.ready="")}function bt({route:h,title:f,answers:b},O){if(document.title!==
f&&(document.title=f),h===fe()||a.has(g))return;let C=O||m===null||b&&b===g.serial,
R=h!==m&&h===ue(m??""),N=C||R?"replaceState":h!==m&&"pushState";N&&history[N](null,
"",`${Ue()}#${h}`)}function ge(){document.hidden||(r.querySelector("[data-pulse]")&&
e.send({type:"pulse"}),v&&v!==Ve()&&T({type:"stored"}))}Me(i,s),Re(i),qe(i,{ask:_,
drafts:w,warn:h=>c.show(h),switchTheme(){let h=i.dataset.theme==="dark"?"light":
"dark",f={"2:theme":JSON.stringify(h)};n.change(f),W(),T({type:"stored",changes:f})}});
let kt=()=>_(g={type:"go",route:fe()});o&&addEventListener("hashchange",kt,{signal:s}),
document.addEventListener("visibilitychange",ge,{signal:s});let St=n.follow(s,h=>{
W(),T({type:"stored",changes:h})}),Et=setInterval(ge,Ut),we=new ResizeObserver(()=>d.
fit(d.element.clientWidth)&&F());return we.observe(d.element),s.addEventListener(
"abort",()=>(clearInterval(Et),we.disconnect())),W(),d.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:i,banner:c,store:n,hello:F,startAfresh:gt,show:vt,
paintTheme:W}}async function Ke(t,e="force-cache",s=()=>{}){let n=await fetch(t,{cache:e});if(!n.
ok)throw new TypeError(`A download failed (${n.status}).`);if(n.headers.has("Unp\
acked"))return n;let o=new TransformStream({transform:(r,c)=>(s(r.length),c.enqueue(
r))}),i=n.body.pipeThrough(o).pipeThrough(new DecompressionStream("gzip"));return new Response(
i,{headers:{"Content-Type":"application/wasm"}})}var He=(t,e)=>e&&!t.startsWith(
"data:")?`${t}?${Date.now()}`:t;var pe=({action:t,value:e})=>`${t} ${e}`,te=class{#e=0;#t=[];#s;#n=()=>{};constructor(e,s){
Object.assign(this,{screens:e,show:s,played:Promise.resolve()})}get#o(){let e=[this.
screens[this.#e]];for(;e[0].parent!==null;)e.unshift(this.screens[e[0].parent]);
return e}get messages(){return this.#o.slice(1).map(({message:e})=>e)}redraw(){this.
stop();for(let{frames:e}of this.#o)e.forEach(s=>this.#a(s))}press(e){this.stop().
forEach(i=>this.#a(i));let s=this.screens[this.#e].next[pe(e)];if(s===void 0)return!1;
let n=this.screens[s],o=n.message&&pe(n.message)===pe(e);return(!o||n.parent!==this.#e)&&
(this.#e=o?n.parent:s,this.redraw()),o&&([this.#e,this.#t]=[s,[...n.frames]],this.
played=new Promise(i=>this.#n=i),this.#i()),!0}stop(){return clearTimeout(this.#s),
this.#n(),this.#t.splice(0)}#i(){this.show(this.#t.shift()),this.#t.length?this.#s=
setTimeout(()=>this.#i(),this.#t[0].wait*1e3):this.#n()}#a(e){this.show({...e,motions:[]})}};var Vt=/^2:(theme$|tab-)/,se=class{route;waiting=null;#e=new Map;#t=null;#s=!1;constructor(e,s,n,o){
Object.assign(this,{embedded:e,settings:s,store:n,show:o})}async open(e){e!==this.
route&&(this.waiting=null),this.route=e,this.#t?.stop();let s=this.#n(e);if(Object.
hasOwn(this.embedded,s))return this.#a(this.#i(this.embedded[s]));if(!this.#e.has(
s)){this.#t=null;let o=()=>this.#t||this.#a(this.#i(this.embedded["*"])),i=setTimeout(
o,400),r=await this.#o(s).catch(()=>{});if(clearTimeout(i),e!==this.route)return;
if(!r)return o();this.#e.set(s,this.#i(r))}let n=this.#e.get(s);this.#e.delete(s),
this.#e.set(s,n),this.#a(n)}press(e,s){this.waiting=this.#t?.press(e)?null:[e,s]}async handOver(){
for(let i;i!==this.#t?.played;)await(i=this.#t?.played);this.#s=!0;let e=i=>({type:"\
go",route:i}),s=[...this.#e].filter(([,{messages:i}])=>i.length),n=s.flatMap(([i,
{messages:r}])=>[e(i),...r]);return!s.length||s.at(-1)[0]===this.route?n:[...n,e(
""),e(this.route)]}#n(e){let s=Object.keys(this.store.greeting().stored);return e?
s.some(o=>o===`2:${e}`||o===e)?e.replace("learn/","play/"):e:s.every(o=>Vt.test(
o))?"":"*"}async#o(e){let{parts:s}=await this.settings;return e.includes("/")&&e in
s&&(await Ke(s[e])).json()}#i(e){return new te(e,s=>this.show({...s,route:this.route}))}#a(e){
this.#s||(this.#t=e).redraw()}};var Je="If nothing happened, the page round this one blocks printing and downloa\
ds.",zt="The page round this one does not let the games run here.",Ye=window!==top;
function me(t,e){t.show(""),t.show(e);let s=document.createElement("a");Object.assign(
s,{href:location.href,target:"_blank",textContent:"Open a new tab"});let n=Object.
assign(document.createElement("code"),{textContent:location.href}),o=document.createElement(
"span");o.append(`${e} `,s,", or copy this address: ",n),t.element.replaceChildren(
o)}var Qe=t=>me(t,zt);function Xe({root:t,banner:e}){let s=({target:n})=>{Ye&&n.
closest("[data-download], a[download]")&&me(e,Je)};return t.addEventListener("cl\
ick",s),({requests:n})=>{let o=n.some(({kind:i})=>i==="download"||i==="print");Ye&&
o&&me(e,Je)}}function Ze(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let o of e)o.width=o.height=n;return s},paint(n){for(let[o,i]of n){let r=s[o];
for(let[c,d]of i)c==="set"?r[d[0]]=d[1]:r[c](...d)}}}}var Gt=5e3,Kt=6e4,Ht=document.querySelector("link[rel=manifest]"),L=Ht&&k(()=>navigator.
serviceWorker);async function tt(t){return!!(L?.controller&&await caches.match(t).
catch(()=>{}))}function st(t){if(!L)return;let e=()=>new Promise(()=>{});navigator.
locks.request(`${t}`,{mode:"shared"},e).catch(()=>{})}var et=!1;function nt(t){if(!L||
et)return;et=!0;let[e,s]=[null,Gt];async function n(){clearTimeout(e),e=setTimeout(
n,s),s=Math.min(Kt,s*1.5),await L.register("offline.js",{updateViaCache:"none"}).
catch(()=>{}),(await L.getRegistration().catch(()=>{}))?.active?.postMessage("ke\
ep")}L.onmessage=({data:{isKept:o}})=>{o&&clearTimeout(e),t(o)},L.addEventListener(
"controllerchange",n),addEventListener("online",n),document.addEventListener("vi\
sibilitychange",()=>document.hidden||n()),n()}var ne=(t,e)=>Object.assign(document.createElement(t),e),oe=class{#e=ne("progres\
s",{className:"sh-loading",hidden:!0});#t=ne("p",{className:"sh-starting"});#s=ne(
"p",{className:"sh-offline"});#n=null;constructor(e){this.#e.setAttribute("aria-\
label","Downloading the games"),this.#t.setAttribute("aria-live","polite"),e.append(
this.#e,this.#t,this.#s);let s=({target:n})=>this.#n=n.closest("button");for(let n of[
"click","input","keydown"])e.addEventListener(n,s,!0);this.root=e}set share(e){this.#e.
hidden=e===null,this.#e.value=e??0,this.#t.dataset.share=e&&e<1?`${Math.floor(100*
e)}%`:""}say(e,s){let n=s&&ne("button",{textContent:s.label,onclick:s.use});(!e||
!this.#t.textContent.startsWith(e))&&this.#t.replaceChildren(...[e,n].filter(Boolean))}markPress(e){
this.root.querySelector("[data-waiting]")?.removeAttribute("data-waiting"),e&&this.#n?.
setAttribute("data-waiting","")}set isKept(e){let s=e?"Ready to use offline.":"N\
ot ready to use offline yet.";e&&this.#s.dataset.kept==="false"&&!this.#t.textContent&&
(this.say(s),setTimeout(()=>this.#t.textContent===s&&this.say(""),3e3)),this.#s.
dataset.kept=e,this.#s.textContent=s}set isAtHome(e){this.#s.hidden=!e}};var ot=1e3,Jt=3,Yt=3e4,ie=class{constructor(e,s){Object.assign(this,{settings:e,
on:s,isReady:!1,restarts:0,tries:0,patience:8}),this.start(),setInterval(()=>this.
beat(),ot),addEventListener("online",()=>this.retry&&this.start())}start(){this.
stop();let{settings:e,tries:s}=this;this.on.progress(this.share=0),this.worker=new Worker(
He(e.parts.worker,s),{type:"module"}),this.worker.onerror=({message:n})=>this.lost(
n?"python":"download"),this.worker.onmessage=({data:n})=>this.hear(n),this.worker.
postMessage({settings:{...e,tries:s}})}stop(){clearTimeout(this.retry),this.worker?.
terminate(),Object.assign(this,{worker:null,retry:null,isReady:!1,silentBeats:0}),
this.on.fetching(this.isFetching=!1)}send(e,s){this.worker.postMessage({message:e,
file:s})}hear({frame:e,share:s,isReady:n,isFetching:o,failure:i}){this.silentBeats=
0,e?(this.restarts=0,this.on.frame(JSON.parse(e))):i?this.lost(i):s?this.on.progress(
this.share=s):o!==void 0?this.on.fetching(this.isFetching=o):n&&!this.isReady&&(this.
isReady=!0,this.on.ready())}beat(){let e=!this.isReady&&this.share>=1;!this.worker||
e||this.isFetching||document.hidden||(!this.silentBeats++&&this.isReady&&this.worker.
postMessage({}),!(this.silentBeats<=this.patience)&&(this.patience*=2,this.lost(
this.isReady?"python":"download")))}lost(e){let s=this.isReady||this.restarts>0;
this.stop();let n="snapshot"in this.settings.parts;if(delete this.settings.parts.
snapshot,n)return this.start();if(e==="download"){let o=Math.min(Yt,ot*2**this.tries++);
this.retry=setTimeout(()=>this.start(),o)}else if(s&&this.restarts++<Jt)return this.
start();this.on.failure(e)}};var Qt="The browser stopped the game, so it was started again from its last save\
.",Xt={download:"The games could not be downloaded. Check the connection: this p\
age keeps trying.",python:"The games could not start in this browser. They need \
Safari 16.4, Chrome 112, Firefox 115 or later. A teacher or a friend can also ru\
n \u201Cstonehenge serve\u201D for you."},Zt={label:"Reload",use:()=>location.reload()},
es=2e3,ts=2e3,at=t=>JSON.parse(document.getElementById(t).textContent),[rt,ct,ae]=[
Ze(),new H("app"),{}],ss={send:is,layers:rt,facts:ae,store:ct,ownsAddress:!0,isDark(){}},
x=Ge(document.body,ss,new AbortController().signal),[E,ns]=[new oe(x.root),Xe(x)],
os=new Promise(t=>addEventListener("DOMContentLoaded",t)),lt=os.then(()=>at("set\
tings")),y=new se(at("recordings"),lt,ct,ft),q,ht,D,dt="",ut,j;function is(t,e){
let s=q?.isFetching&&performance.now()-ut>ts;if(t.type==="go"&&s)return pt(t.route);
if(!y&&q.isReady)return q.send(t,e);y?t.type==="act"?(y.press(t,e),E.markPress(y.
waiting)):"route"in t&&(ht=y.open(t.route)):j=t.type==="go"?t.route:j,B(),D?.()}
function B(){if(!y)return;let t=x.root.querySelector(".sh-stand-in");y.waiting||
E.markPress(!1),E.say(!D&&(y.waiting||t)?"Waiting for the games to load\u2026":"")}
function ft(t){rt.paint(t.paint),x.show(t),ns(t),E.isAtHome=!t.route,t.isPreview?
B():dt=t.route}function pt(t){j=t,q.start()}var mt={frame:ft,progress(t){E.share=
t,!(t<1||!D)&&(x.banner.show(""),D=null,B())},fetching(t){ut=performance.now();let e={
label:"Cancel",use:()=>pt(dt)};y||E.say(t&&"Getting one more part\u2026",t&&e)},
failure(t){E.share=null,(D=()=>x.banner.show(Xt[t],Zt))(),B(),it()},async ready(){
if(E.share=null,!y)return x.startAfresh(j),j===void 0&&x.banner.show(Qt),j=void 0;
ae.earlier=await y.handOver();let{route:t,waiting:e}=y;y=null,E.say(""),E.markPress(
!1),x.startAfresh(t,e?[e]:[]),delete ae.earlier,setTimeout(it,500)}},it=()=>nt(t=>E.
isKept=t);async function as(){let{parts:t,links:e,...s}=await lt;if(ae.links=e,!t.
worker.startsWith("data:")){if(location.protocol==="file:")return location.replace(
`stonehenge.html${location.hash}`);if(origin==="null")return(D=()=>Qe(x.banner))(),
B()}let n={};for(let[o,i]of Object.entries(t))n[o]=i.startsWith("data:")?i:new URL(
i,location).href;st(Object.values(t)),n.snapshot&&await tt(n.snapshot)||delete n.
snapshot,!n.snapshot&&y.route.startsWith("learn/")&&await Promise.race([ht,new Promise(
o=>setTimeout(o,es))]),q=new ie({...s,parts:n},mt)}document.getElementById("unab\
le").remove();x.hello();as().catch(()=>mt.failure("python"));})();
