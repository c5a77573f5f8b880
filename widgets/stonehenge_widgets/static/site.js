/* Written from widgets/web by `make bundles`. */
(()=>{var St="Your last move may not have reached the game. If it is missing, play it \
again.",Et=["pick","hide"],xt="What you did last may not have been saved. If it \
is missing, do it again.";function ye(s){let e=s.filter(({type:t,action:n})=>t===
"act"&&!Et.includes(n));return e.some(({action:t})=>t==="move"||t==="typed")?St:
e.length?xt:""}var V=class{#e=[];#t=0;#s="";constructor(e,t){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${t}`});try{this.#s=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#t,this.#e.
push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:t}){t&&this.forget();
let n=this.#e.findIndex(({serial:i})=>i===e)+1,o=this.#e.splice(0,n).slice(0,-1);
this.#s||=ye(o),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||ye(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var z=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,t){if(this.
text===e||(this.element.textContent=this.text=e,!t))return;let n=Object.assign(document.
createElement("button"),{textContent:t.label});n.onclick=()=>t.use(n),this.element.
append(n)}};var ve="[data-secrets] [data-move], [data-deliberate] button";var be=(s,e)=>Object.assign(document.createElement(s),e);function ke(s,e){let t,
n,o;function i(c,{x:d,y:u}){let a=c.getAttribute("aria-label")||c.title||c.textContent,
l=be("button",{type:"button",className:"sh-primary",textContent:a});c.dataset.move&&
(l.dataset.move=c.dataset.move),l.onclick=k=>{k.stopPropagation(),c.focus({preventScroll:!0}),
c.click()},o=be("div",{className:"sh-again"}),o.setAttribute("role","alert"),o.append(
"Did you mean this?",l),s.prepend(o);let[p,{width:w,height:m}]=[s,o].map(k=>k.getBoundingClientRect()),
g=u-48-m>Math.max(0,p.top),v=Math.max(0,Math.min(d-p.left-w/2,p.width-w));o.style.
left=`${v}px`,o.style.top=`${(g?u-48-m:u+48)-p.top}px`}s.addEventListener("point\
erup",({x:c,y:d})=>{n=t&&Math.hypot(c-t.x,d-t.y)<=32,t={x:c,y:d}});function r(c){
if(o?.contains(c.target))return;o?.remove();let d=c.target.closest(ve),u=c.detail>
0;!d||!u||!n||(c.stopPropagation(),i(d,t))}return s.addEventListener("click",r,{
capture:!0}),(c,d)=>{o?.remove();let u=e.getRootNode().activeElement;if(!(c.isAnswer||
u!==d)||!e.contains(u)||!u.matches(ve))return;let l=u.closest("[data-deliberate]")??
e.querySelector(".sh-choices");l.tabIndex=-1,l.focus({preventScroll:!0})}}var M=new WeakMap,$=s=>s.nodeType===Node.COMMENT_NODE,ce=document.createElement(
"template"),G=class{#e=new Map;#t=0;take({fragments:e,isWhole:t,number:n,isPreview:o}){
if(n&&n!==this.#t&&!o)return!1;t&&this.#e.clear();for(let i in e)this.#e.set(i,e[i]);
return this.#t=n+1,!0}parse(e){ce.innerHTML=e;let t=ce.content.cloneNode();return t.
append(ce.content),t}whole(e){return this.fillAll(this.parse(e))}open(e){let t=this.
parse(this.#e.get(e)??"");return t.childNodes.length===1&&M.set(t.firstChild,e),
t}fill(e,t=()=>!0){for(let n of[...e.childNodes]){if(!$(n)||!t(n.data))continue;
let o=this.open(n.data);this.fill(o,t),n.replaceWith(o)}}fillAll(e){this.fill(e);
for(let t=e.firstElementChild;t;t=t.nextElementSibling)t.localName!=="svg"&&this.
fillAll(t);return e}};function le(s){let[{nodeName:e,dataset:t},n]=[s,s.getAttribute?.("name")];return e===
"svg"?e:`${e}:${t?.key??t?.own??t?.action??n??""}`}function Se(s,e,t,n){let o=n.
size?t.whole(e):t.parse(e),i=new Map;for(let r of n){let c=a=>[...a.querySelectorAll(
r.localName)].filter(l=>I(l,a)===I(r,s)),[d,u]=[r,s.contains(r)&&c(o)[c(s).indexOf(
r)]];for(;u&&u!==o;[d,u]=[d.parentNode,u.parentNode])!i.has(u)&&![...i.values()].
includes(d)&&i.set(u,d)}Ee(s,o,{fragments:t,held:n,pins:i})}var I=(s,e)=>s===e?"":
I(s.parentNode,e)+le(s);function Ee(s,e,t){let n=new Map([...s.childNodes].map(a=>[
M.get(a),a]));t.fragments.fill(e,a=>!n.has(a));let o=[...e.childNodes],i=a=>$(a)?
n.get(a.data):a,r=o.map(a=>{let l=t.pins.get(a);return l?.parentNode===s?l:void 0}),
c=new Map;for(let a of s.childNodes){if(r.includes(a))continue;let l=le(a);c.has(
l)?c.get(l).push(a):c.set(l,[a])}let d=o.map((a,l)=>r[l]??c.get(le(i(a)))?.shift());
for(let a of c.values())a.forEach(l=>l.remove());let u=s.firstChild;o.forEach((a,l)=>{
let[p,w]=[d[l],$(a)?a.data:M.get(a)],m=p&&(w?M.get(p)===w:p.isEqualNode(a));!m&&
$(a)&&(a=t.fragments.open(w).firstChild);let g=p??t.fragments.fillAll(a);g===u||
r[l]?u=g.nextSibling:s.insertBefore(g,u),p&&!m&&Ot(p,a,t),M.set(g,w)})}function Ot(s,e,t){
if(s.nodeType!==Node.ELEMENT_NODE){s.nodeValue=e.nodeValue;return}let o=s.matches(
"input:not([type=file]), textarea, select")&&At(s,e,t.held.has(s));for(let{name:i}of[
...s.attributes])!e.hasAttribute(i)&&!Tt(s,i)&&s.removeAttribute(i);for(let{name:i,
value:r}of e.attributes)s.getAttribute(i)!==r&&s.setAttribute(i,r);"own"in s.dataset||
Ee(s,e,t);for(let[i,r]of Object.entries(o))s[i]!==r&&(s[i]=r)}var Tt=(s,e)=>e===
"open"||e==="tabindex"&&s===s.getRootNode().activeElement;function At(s,e,t){return s.
matches("select")?{value:(t?s:e).value}:s.matches("[type=checkbox], [type=radio]")?
{checked:!t&&s.defaultChecked!==e.defaultChecked?e.defaultChecked:s.checked}:{value:!t&&
s.defaultValue!==e.defaultValue?e.defaultValue:s.value}}var q="stonehenge:",Nt=/^1:(value:)?/;function O(s,e){try{return s()??e}catch{return e}}var Oe=s=>s.startsWith("2:tab-"),
K=s=>Oe(s)?sessionStorage:localStorage,he=s=>s.slice(q.length).replace(Nt,""),Te=s=>O(
()=>K(s).getItem(q+s),null),Ae=s=>O(()=>JSON.parse(Te(`2:${s}`)),null),xe=!1;function Ne(){
xe||navigator.storage?.persist?.().catch(()=>{}),xe=!0}var H=class{#e=new Map;constructor(e){
this.shelf=e}get isFull(){return this.#e.size>0}greeting(){let e=["localStorage",
"sessionStorage"].flatMap(t=>O(()=>Object.entries(window[t]),[])).filter(([t])=>t.
startsWith(q)).map(([t,n])=>[he(t),n]);return{stored:Object.fromEntries([...e,...this.#e]),
shelf:this.shelf}}change(e={}){let t=Object.entries(e),n=t.every(([,i])=>i===null);
for(let[i,r]of t)this.#e.set(i,r),n&&O(()=>this.#t(i,r));let o=[...this.#e].sort(
(i,r)=>(i[1]===null)-(r[1]===null));O(()=>o.forEach(([i,r])=>this.#t(i,r)))}#t(e,t){
let n=q+e;t===null?K(e).removeItem(n):K(e).setItem(n,t),this.#e.delete(e);let o=new StorageEvent(
"storage",{key:n,storageArea:K(e)});dispatchEvent(Object.assign(o,{writer:this}))}follow(e,t){
let n=new Set,o,i=()=>{clearTimeout(o),o=null;let c=Object.fromEntries([...n].map(
d=>[d,Te(d)]));n.size&&!e.aborted&&t(c),n.clear()},r=({key:c,writer:d})=>{!c?.startsWith(
`${q}2:`)||d===this||Oe(he(c))||(n.add(he(c)),o??=setTimeout(i,200))};return addEventListener(
"storage",r,{signal:e}),i}};var Le="textarea, input:not([type=checkbox], [type=radio], [type=file], [name=mo\
ve])",J=class{#e=new Map;#t=new WeakMap;#s=[];constructor(e,t,n){Object.assign(this,
{asks:e,content:t,key:`stonehenge-drafts:${n}`}),this.#s=O(()=>[...JSON.parse(sessionStorage.
getItem(this.key))],[])}edit(e){this.#e.set(e,null),this.#o()}send(e,t){for(let n of e)
this.#e.has(n)&&this.#e.set(n,t),this.#t.set(n,n.value)}held({answers:e}){for(let[
o,i]of this.#e)o.isConnected&&(!i||this.asks.has(i))||(e&&e!==i?.serial&&this.#s.
push(...this.#n([o])),this.#e.delete(o));let t=this.content.getRootNode().activeElement,
n=t?.matches("textarea, input:not([type=checkbox], [type=radio])");return new Set(
[...n?[t]:[],...this.#e.keys()])}clear(e){let t=this.#e.has(e)?this.#t.get(e)??"":
e.value;e.value.startsWith(t)&&e.setRangeText("",0,t.length),this.#t.delete(e)}retype(){
for(let[e,t]of this.#s.splice(0)){let o=[...this.content.querySelectorAll(Le)].find(
i=>I(i,this.content)===e);o&&(o.value=t,o.dispatchEvent(new Event("input",{bubbles:!0})))}
this.#o()}#n(e){return e.filter(n=>this.content.contains(n)&&n.matches(Le)).map(
n=>[I(n,this.content),n.value])}#o(){let e=[...this.#s,...this.#n([...this.#e.keys()])];
O(()=>sessionStorage.setItem(this.key,JSON.stringify(e)))}};function Ce(s){function e(t){for(let n of s.querySelectorAll("[data-opens][open]"))
n.open=n===t}s.addEventListener("click",({target:t})=>{let n=t.closest("[data-op\
ens]"),o=t.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),i=t.closest(".sh-drawer, .sh-panels"),r=c=>getComputedStyle(c).position===
"absolute";if(n)e(n);else{if(!s.querySelector("[data-opens][open]")||i&&!o)return;
[...s.querySelectorAll(".sh-drawer, .sh-panels")].some(r)&&e()}}),s.addEventListener(
"keydown",({key:t})=>{t==="Escape"&&(s.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var Lt=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function Re(s,e){s.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])s.addEventListener(n,o=>o.stopPropagation());let t=({
target:n})=>{n instanceof Element&&s.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",t,{capture:!0,signal:e})}function Me(s,e){let t=s.
getRootNode(),n=s.contains(t.activeElement)?t.activeElement:null,o=n?.matches(":\
focus-visible");if(e(),!n)return;let i=n.matches(".sh-choices, .sh-body");if(n===
t.activeElement&&!n.disabled&&!i)return;let r=Lt.map(c=>s.querySelector(c)).find(
Boolean);r.matches(".sh-body")&&(r.tabIndex=-1),r.focus({preventScroll:!o})}var Ie="[data-hides]:enabled";function Pe(s){return s.addEventListener("click",({
target:e})=>{e.closest(Ie)&&s.classList.add("sh-hiding")}),e=>{let t=s.querySelector(
Ie);t?e.isAnswer&&s.matches(".sh-hiding")&&t.click():s.classList.remove("sh-hidi\
ng")}}function je(s){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(s),{lang:"en-GB"})))}function De(s,e){
let t=Object.assign(document.createElement("textarea"),{value:s,readOnly:!0});t.
className="sh-unseen",e.after(t),t.select();let n=document.execCommand("copy");t.
remove(),e.focus({preventScroll:!0});let o=Object.assign(document.createElement(
"p"),{className:"sh-toast",role:"alert"});o.textContent=n?"Copied.":`It could no\
t be copied: ${s}`,e.closest(".sh-page").append(o),setTimeout(()=>o.remove(),n?2e3:
10*2e3)}async function Ct({name:s,url:e}){let t=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:t,download:s}).click(),setTimeout(
()=>URL.revokeObjectURL(t),6e4)}function Rt({html:s}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=s,document.body.append(e)}var _e=new WeakSet;function Y(s,e){if(!_e.
has(s)){if(_e.add(s),s.kind==="download")return Ct(s);if(s.kind==="print")return Rt(
s);e.change(s.changes)}}var We=({type:s,value:e,checked:t})=>s==="checkbox"&&!t?"":e;function Mt(s){if(!s)
return{};let e={};for(let t of s.elements){let{name:n,type:o,checked:i}=t;!n||o===
"file"||o==="radio"&&!i||(e[n]=We(t))}return e}var It=150,Pt=40;function $e(s,{ask:e,
drafts:t,warn:n,switchTheme:o}){let i,r;function c(){let a=r;clearTimeout(i),i=r=
null;let l=a?.closest("[data-change]");l&&d(a,l.dataset.change,l===a?We(a):"")}function d(a,l,p="",w){
c();let m=a.closest("form"),g=a.closest("[data-at]")?.dataset.at??"",v={type:"ac\
t",action:l,value:p,at:g,form:Mt(m)};t.send(m?.elements??[a],v),e(v,w)}function u(a){
a.preventDefault();let l=a.target.closest("form");l.dataset.submit&&l.reportValidity()&&
d(l,l.dataset.submit)}s.addEventListener("click",a=>{let l=a.target.closest("but\
ton, a[href^='#']");if(!l)return;if(l.matches("a")){a.preventDefault(),a.stopPropagation(),
c(),e({type:"go",route:l.getAttribute("href").slice(1)});return}if(a.detail===2&&
!("repeat"in l.dataset))return a.preventDefault();if(l.matches("form [type=submi\
t]"))return u(a);l.dataset.speak&&je(l.dataset.speak),l.dataset.copy&&De(l.dataset.
copy,l);let{download:p,url:w}=l.dataset;p&&Y({kind:"download",name:p,url:w});let{
move:m,pick:g,action:v,value:k}=l.dataset,T=m??l.dataset.try;T!==void 0?d(l,"mov\
e",T):g!==void 0?d(l,"pick",g):v?d(l,v,k):"themeSwitch"in l.dataset&&o()}),s.addEventListener(
"submit",u),s.addEventListener("keydown",a=>{let l=a.target.matches("form input:\
not([type=file])");a.key==="Enter"&&l&&!a.isComposing&&u(a),a.key==="Escape"&&s.
querySelector("[data-escape]")?.click();let p=a.target.matches(":is(button, a):n\
ot([data-repeat])");a.key==="Enter"&&a.repeat&&p&&a.preventDefault()}),s.addEventListener(
"input",({target:a})=>{if(a.type!=="file"){if(r!==a&&c(),t.edit(a),r=a,a.matches(
"select, [type=checkbox], [type=radio]"))return c();if(a.type==="range")return void(i??=
setTimeout(c,Pt));clearTimeout(i),i=setTimeout(c,It)}}),s.addEventListener("chan\
ge",async({target:a})=>{let l=a.dataset.upload&&a.files[0];l&&(l.size>Number(a.dataset.
limit)?n(a.dataset.tooLarge):d(a,a.dataset.upload,l.name,await l.arrayBuffer()),
a.value="")})}var A=(s,e=0)=>[s,e,.09],Q=(...s)=>s.map((e,t)=>[e,t*.13,.7]),jt={move:[A(220,.25)],
pop:[A(330)],drop:[A(196,.2)],flip:[A(520)],roll:[A(420),A(360,.08),A(300,.19)],
leave:[A(260)],on:Q(523),right:Q(523,784),wrong:[[147,0,.22]],over:Q(392,330,262),
won:Q(392,523,659,784,1047)},Dt=.07,P;function _t(s){if(navigator.userActivation?.
hasBeenActive!==!1){P??=new AudioContext,P.resume();for(let[e,t,n]of s){let o=P.
currentTime+t,i=new OscillatorNode(P,{type:"triangle",frequency:e}),r=new GainNode(
P,{gain:0});r.gain.setValueAtTime(0,o).linearRampToValueAtTime(Dt,o+.008),r.gain.
exponentialRampToValueAtTime(1e-4,o+n),i.connect(r).connect(P.destination),i.start(
o),i.stop(o+n)}}}var X=class{follow(e,t){let[n,o]=[this.cue,e?.dataset.sound],i=e===
this.table;if(Object.assign(this,{table:e,cue:o}),o===void 0||!i)return;let c=jt[(n===
void 0?"on":o!==n&&o)||t[0]?.effect];c&&_t(c)}};var Z=720,Wt=1590,qe=30,$t=s=>`${100*s/Z}%`,qt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Be(s,[e,t],[n,o]){s.className="sh\
-ghost";let i={left:e-n/2,top:t-o/2,width:n,height:o};for(let[r,c]of Object.entries(
i))s.style[r]=$t(c);return s}var ee=class{constructor(e){this.layers=e,this.sound=
new X,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let t=Math.min(
Wt,qe*Math.round(e*devicePixelRatio/qe));if(t<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(t))n.setTransform(t/Z,0,0,t/Z,0,0);return!0}animate(e,t){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let n=Math.max(...e.map(({path:r})=>r.length)),
o={duration:Math.min(620,300+12*n),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:r,size:c,effect:d,path:u}of e){
let a=u.at(-1);d!=="leave"&&i.prepend(Be(this.background(a,c),a,c));let l=Be(document.
createElement("div"),a,c);l.append(t(r)),i.append(l);let p=g=>g.map((v,k)=>`${100*
(v-a[k])/c[k]}%`),w=[u[0],...u.slice(u.length>1)].map(g=>p(g).join(" ")),m=l.animate(
{translate:w,...qt[d]},{...o,fill:"both"});m.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(m)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,t],[n,o]){let i=this.pixels/Z,r=document.createElement("canvas");Object.assign(
r,{width:n*i,height:o*i});let c=[(n/2-e)*i,(o/2-t)*i];return r.getContext("2d").
drawImage(this.layers.elements[0],...c),r}};var Bt=5e3,de="This browser will not save more. Delete some saved games, or down\
load your work.",Fe=()=>location.href.split("#")[0],Ue=()=>`${new Date().toDateString()}\
 ${new Date().getTimezoneOffset()}`,ue=s=>s.replace(/\?rules$/,""),fe=()=>{try{return decodeURIComponent(
location.hash.slice(1))}catch{return location.hash.slice(1)}};function Ve(s,e,t){
let{store:n,ownsAddress:o}=e,[i,r]=[document.createElement("div"),document.createElement(
"div")],[c,d]=[new z,new ee(e.layers)];i.className=`sh-page tex2jax_ignore mathj\
ax_ignore ${o?"sh-whole":"sh-cell"}`,i.append(c.element,r),s.append(i);let u=new G,
a=new V(i,n.shelf),[l,p]=[ke(i,r),Pe(i)],w=new J(a,r,n.shelf),m=null,g={},v,k;function T(h,f){
let b={now:Date.now(),minutesEast:-new Date().getTimezoneOffset()};v=Ue(),e.send(
Object.assign(h,b,{isFull:n.isFull}),f)}function _(h,f){bt(),a.add(h),h.type!=="\
hello"&&c.text!==de&&c.show(""),h.type==="act"&&o&&Ne(),T(h,f)}function U(h=o?fe():
null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in i.dataset};_(k={type:"\
hello",route:h,address:Fe(),...f})}function pt(h,f=[]){a.forget(),U(h);for(let[b,
S]of f)_(b,S)}function W(){let h=i.querySelector(".sh-theme")&&Ae("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,b=["dark","light"].includes(h)?
h:f?"dark":"light";i.dataset.theme!==b&&(i.dataset.theme=b)}let re={focus:({selector:h})=>r.
querySelector(h)?.focus({preventScroll:!0}),clear:({selector:h})=>r.querySelectorAll(
h).forEach(f=>w.clear(f)),wipe:({selector:h})=>r.querySelectorAll(h).forEach(f=>f.
value=""),reveal:({selector:h,block:f="center"})=>r.querySelector(h)?.scrollIntoView(
{block:f}),top:()=>i.getBoundingClientRect().top<0&&i.scrollIntoView()},mt={label:"\
Saved games",use:()=>_({type:"go",route:"saved"})};function gt(h,f){let b=r.getRootNode().
activeElement;Me(r,()=>{Se(r,h.html,u,f);let S=r.querySelector("[data-own=canvas\
es]");S&&d.element.parentNode!==S&&S.replaceChildren(d.element),d.animate(h.motions,
C=>u.whole(C)),p(h)}),l(h,b)}function wt(h){h.isAnswer&&a.settle(h);let[f,b]=[u.
take(h),w.held(h)];f?gt(h,b):a.has(k)||U();let S=!h.isPreview&&a.takeWarning();S&&
c.show(S,{label:"OK",use:()=>c.show("")});let C=n.isFull;for(let N of h.requests)
N.kind in re?re[N.kind](N):Y(N,n);if(C&&n.change(),n.isFull&&!S?c.show(de,o&&mt):
c.text===de&&c.show(""),n.isFull!==C&&T({type:"stored"}),!f)return;let R=!h.isPreview&&
!("ready"in i.dataset);R&&W(),o&&yt(h,R),!R&&m!==null&&ue(h.route)!==ue(m)&&re.top(),
m=h.route,h.isPreview||w.retype(),R&&(i.dataset.ready="")}function yt({route:h,title:f,
answers:b},S){if(document.title!==f&&(document.title=f),h===fe()||a.has(g))return;
let C=S||m===null||b&&b===g.serial,R=h!==m&&h===ue(m??""),N=C||R?"replaceState":
h!==m&&"pushState";N&&history[N](null,"",`${Fe()}#${h}`)}function ge(){document.
hidden||(r.querySelector("[data-pulse]")&&e.send({type:"pulse"}),v&&v!==Ue()&&T(
{type:"stored"}))}Re(i,t),Ce(i),$e(i,{ask:_,drafts:w,warn:h=>c.show(h),switchTheme(){
let h=i.dataset.theme==="dark"?"light":"dark",f={"2:theme":JSON.stringify(h)};n.
change(f),W(),T({type:"stored",changes:f})}});let vt=()=>_(g={type:"go",route:fe()});
o&&addEventListener("hashchange",vt,{signal:t}),document.addEventListener("visib\
ilitychange",ge,{signal:t});let bt=n.follow(t,h=>{W(),T({type:"stored",changes:h})}),
kt=setInterval(ge,Bt),we=new ResizeObserver(()=>d.fit(d.element.clientWidth)&&U());
return we.observe(d.element),t.addEventListener("abort",()=>(clearInterval(kt),we.
disconnect())),W(),d.fit(Math.min(s.clientWidth||innerWidth,innerHeight-70)),{root:i,
banner:c,store:n,hello:U,startAfresh:pt,show:wt,paintTheme:W}}async function ze(s,e="force-cache",t=()=>{}){let n=await fetch(s,{cache:e});if(!n.
ok)throw new TypeError(`A download failed (${n.status}).`);if(n.headers.has("Unp\
acked"))return n;let o=new TransformStream({transform:(r,c)=>(t(r.length),c.enqueue(
r))}),i=n.body.pipeThrough(o).pipeThrough(new DecompressionStream("gzip"));return new Response(
i,{headers:{"Content-Type":"application/wasm"}})}var Ge=(s,e)=>e&&!s.startsWith(
"data:")?`${s}?${Date.now()}`:s;var pe=({action:s,value:e})=>`${s} ${e}`,te=class{#e=0;#t=[];#s;#n=()=>{};constructor(e,t){
Object.assign(this,{screens:e,show:t,played:Promise.resolve()})}get#o(){let e=[this.
screens[this.#e]];for(;e[0].parent!==null;)e.unshift(this.screens[e[0].parent]);
return e}get messages(){return this.#o.slice(1).map(({message:e})=>e)}redraw(){this.
stop();for(let{frames:e}of this.#o)e.forEach(t=>this.#a(t))}press(e){this.stop().
forEach(i=>this.#a(i));let t=this.screens[this.#e].next[pe(e)];if(t===void 0)return!1;
let n=this.screens[t],o=n.message&&pe(n.message)===pe(e);return(!o||n.parent!==this.#e)&&
(this.#e=o?n.parent:t,this.redraw()),o&&([this.#e,this.#t]=[t,[...n.frames]],this.
played=new Promise(i=>this.#n=i),this.#i()),!0}stop(){return clearTimeout(this.#s),
this.#n(),this.#t.splice(0)}#i(){this.show(this.#t.shift()),this.#t.length?this.#s=
setTimeout(()=>this.#i(),this.#t[0].wait*1e3):this.#n()}#a(e){this.show({...e,motions:[]})}};var Ft=/^2:(theme$|tab-)/,se=class{route;waiting=null;#e=new Map;#t=null;#s=!1;constructor(e,t,n,o){
Object.assign(this,{embedded:e,settings:t,store:n,show:o})}async open(e){e!==this.
route&&(this.waiting=null),this.route=e,this.#t?.stop();let t=this.#n(e);if(Object.
hasOwn(this.embedded,t))return this.#a(this.#i(this.embedded[t]));if(!this.#e.has(
t)){this.#t=null;let o=()=>this.#t||this.#a(this.#i(this.embedded["*"])),i=setTimeout(
o,400),r=await this.#o(t).catch(()=>{});if(clearTimeout(i),e!==this.route)return;
if(!r)return o();this.#e.set(t,this.#i(r))}let n=this.#e.get(t);this.#e.delete(t),
this.#e.set(t,n),this.#a(n)}press(e,t){this.waiting=this.#t?.press(e)?null:[e,t]}async handOver(){
for(let i;i!==this.#t?.played;)await(i=this.#t?.played);this.#s=!0;let e=i=>({type:"\
go",route:i}),t=[...this.#e].filter(([,{messages:i}])=>i.length),n=t.flatMap(([i,
{messages:r}])=>[e(i),...r]);return!t.length||t.at(-1)[0]===this.route?n:[...n,e(
""),e(this.route)]}#n(e){let t=Object.keys(this.store.greeting().stored);return e?
t.some(o=>o===`2:${e}`||o===e)?e.replace("learn/","play/"):e:t.every(o=>Ft.test(
o))?"":"*"}async#o(e){let{parts:t}=await this.settings;return e.includes("/")&&e in
t&&(await ze(t[e])).json()}#i(e){return new te(e,t=>this.show({...t,route:this.route}))}#a(e){
this.#s||(this.#t=e).redraw()}};var Ke="If nothing happened, the page round this one blocks printing and downloa\
ds.",Ut="The page round this one does not let the games run here.",He=window!==top;
function me(s,e){s.show(""),s.show(e);let t=document.createElement("a");Object.assign(
t,{href:location.href,target:"_blank",textContent:"Open a new tab"});let n=Object.
assign(document.createElement("code"),{textContent:location.href}),o=document.createElement(
"span");o.append(`${e} `,t,", or copy this address: ",n),s.element.replaceChildren(
o)}var Je=s=>me(s,Ut);function Ye({root:s,banner:e}){let t=({target:n})=>{He&&n.
closest("[data-download], a[download]")&&me(e,Ke)};return s.addEventListener("cl\
ick",t),({requests:n})=>{let o=n.some(({kind:i})=>i==="download"||i==="print");He&&
o&&me(e,Ke)}}function Qe(){let s=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[s(),s()],t=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let o of e)o.width=o.height=n;return t},paint(n){for(let[o,i]of n){let r=t[o];
for(let[c,d]of i)c==="set"?r[d[0]]=d[1]:r[c](...d)}}}}var Vt=5e3,zt=6e4,Gt=document.querySelector("link[rel=manifest]"),L=Gt&&O(()=>navigator.
serviceWorker);async function Ze(s){return!!(L?.controller&&await caches.match(s).
catch(()=>{}))}function et(s){if(!L)return;let e=()=>new Promise(()=>{});navigator.
locks.request(`${s}`,{mode:"shared"},e).catch(()=>{})}var Xe=!1;function tt(s){if(!L||
Xe)return;Xe=!0;let[e,t]=[null,Vt];async function n(){clearTimeout(e),e=setTimeout(
n,t),t=Math.min(zt,t*1.5),await L.register("offline.js",{updateViaCache:"none"}).
catch(()=>{}),(await L.getRegistration().catch(()=>{}))?.active?.postMessage("ke\
ep")}L.onmessage=({data:{isKept:o}})=>{o&&clearTimeout(e),s(o)},L.addEventListener(
"controllerchange",n),addEventListener("online",n),document.addEventListener("vi\
sibilitychange",()=>document.hidden||n()),n()}var ne=(s,e)=>Object.assign(document.createElement(s),e),oe=class{#e=ne("progres\
s",{className:"sh-loading",hidden:!0});#t=ne("p",{className:"sh-starting"});#s=ne(
"p",{className:"sh-offline"});#n=null;constructor(e){this.#e.setAttribute("aria-\
label","Downloading the games"),this.#t.setAttribute("aria-live","polite"),e.append(
this.#e,this.#t,this.#s);let t=({target:n})=>this.#n=n.closest("button");for(let n of[
"click","input","keydown"])e.addEventListener(n,t,!0);this.root=e}set share(e){this.#e.
hidden=e===null,this.#e.value=e??0,this.#t.dataset.share=e&&e<1?`${Math.floor(100*
e)}%`:""}say(e,t){let n=t&&ne("button",{textContent:t.label,onclick:t.use});(!e||
!this.#t.textContent.startsWith(e))&&this.#t.replaceChildren(...[e,n].filter(Boolean))}markPress(e){
this.root.querySelector("[data-waiting]")?.removeAttribute("data-waiting"),e&&this.#n?.
setAttribute("data-waiting","")}set isKept(e){let t=e?"Ready to use offline.":"N\
ot ready to use offline yet.";e&&this.#s.dataset.kept==="false"&&!this.#t.textContent&&
(this.say(t),setTimeout(()=>this.#t.textContent===t&&this.say(""),3e3)),this.#s.
dataset.kept=e,this.#s.textContent=t}set isAtHome(e){this.#s.hidden=!e}};var st=1e3,Kt=3,Ht=3e4,ie=class{constructor(e,t){Object.assign(this,{settings:e,
on:t,isReady:!1,restarts:0,tries:0,patience:8}),this.start(),setInterval(()=>this.
beat(),st),addEventListener("online",()=>this.retry&&this.start())}start(){this.
stop();let{settings:e,tries:t}=this;this.on.progress(this.share=0),this.worker=new Worker(
Ge(e.parts.worker,t),{type:"module"}),this.worker.onerror=({message:n})=>this.lost(
n?"python":"download"),this.worker.onmessage=({data:n})=>this.hear(n),this.worker.
postMessage({settings:{...e,tries:t}})}stop(){clearTimeout(this.retry),this.worker?.
terminate(),Object.assign(this,{worker:null,retry:null,isReady:!1,silentBeats:0}),
this.on.fetching(this.isFetching=!1)}send(e,t){this.worker.postMessage({message:e,
file:t})}hear({frame:e,share:t,isReady:n,isFetching:o,failure:i}){this.silentBeats=
0,e?(this.restarts=0,this.on.frame(JSON.parse(e))):i?this.lost(i):t?this.on.progress(
this.share=t):o!==void 0?this.on.fetching(this.isFetching=o):n&&!this.isReady&&(this.
isReady=!0,this.on.ready())}beat(){let e=!this.isReady&&this.share>=1;!this.worker||
e||this.isFetching||document.hidden||(!this.silentBeats++&&this.isReady&&this.worker.
postMessage({}),!(this.silentBeats<=this.patience)&&(this.patience*=2,this.lost(
this.isReady?"python":"download")))}lost(e){let t=this.isReady||this.restarts>0;
this.stop();let n="snapshot"in this.settings.parts;if(delete this.settings.parts.
snapshot,n)return this.start();if(e==="download"){let o=Math.min(Ht,st*2**this.tries++);
this.retry=setTimeout(()=>this.start(),o)}else if(t&&this.restarts++<Kt)return this.
start();this.on.failure(e)}};var Jt="The browser stopped the game, so it was started again from its last save\
.",Yt={download:"The games could not be downloaded. Check the connection: this p\
age keeps trying.",python:"The games could not start in this browser. They need \
Safari 16.4, Chrome 112, Firefox 115 or later. A teacher or a friend can also ru\
n \u201Cstonehenge serve\u201D for you."},Qt={label:"Reload",use:()=>location.reload()},
Xt=2e3,Zt=2e3,ot=s=>JSON.parse(document.getElementById(s).textContent),[it,at,ae]=[
Qe(),new H("app"),{}],es={send:ns,layers:it,facts:ae,store:at,ownsAddress:!0,isDark(){}},
x=Ve(document.body,es,new AbortController().signal),[E,ts]=[new oe(x.root),Ye(x)],
ss=new Promise(s=>addEventListener("DOMContentLoaded",s)),rt=ss.then(()=>ot("set\
tings")),y=new se(ot("recordings"),rt,at,dt),B,ct,j,lt="",ht,D;function ns(s,e){
let t=B?.isFetching&&performance.now()-ht>Zt;if(s.type==="go"&&t)return ut(s.route);
if(!y&&B.isReady)return B.send(s,e);y?s.type==="act"?(y.press(s,e),E.markPress(y.
waiting)):"route"in s&&(ct=y.open(s.route)):D=s.type==="go"?s.route:D,F(),j?.()}
function F(){if(!y)return;let s=x.root.querySelector(".sh-stand-in");y.waiting||
E.markPress(!1),E.say(!j&&(y.waiting||s)?"Waiting for the games to load\u2026":"")}
function dt(s){it.paint(s.paint),x.show(s),ts(s),E.isAtHome=!s.route,s.isPreview?
F():lt=s.route}function ut(s){D=s,B.start()}var ft={frame:dt,progress(s){E.share=
s,!(s<1||!j)&&(x.banner.show(""),j=null,F())},fetching(s){ht=performance.now();let e={
label:"Cancel",use:()=>ut(lt)};y||E.say(s&&"Getting one more part\u2026",s&&e)},
failure(s){E.share=null,(j=()=>x.banner.show(Yt[s],Qt))(),F(),nt()},async ready(){
if(E.share=null,!y)return x.startAfresh(D),D===void 0&&x.banner.show(Jt),D=void 0;
ae.earlier=await y.handOver();let{route:s,waiting:e}=y;y=null,E.say(""),E.markPress(
!1),x.startAfresh(s,e?[e]:[]),delete ae.earlier,setTimeout(nt,500)}},nt=()=>tt(s=>E.
isKept=s);async function os(){let{parts:s,links:e,...t}=await rt;if(ae.links=e,!s.
worker.startsWith("data:")){if(location.protocol==="file:")return location.replace(
`stonehenge.html${location.hash}`);if(origin==="null")return(j=()=>Je(x.banner))(),
F()}let n={};for(let[o,i]of Object.entries(s))n[o]=i.startsWith("data:")?i:new URL(
i,location).href;et(Object.values(s)),n.snapshot&&await Ze(n.snapshot)||delete n.
snapshot,!n.snapshot&&y.route.startsWith("learn/")&&await Promise.race([ct,new Promise(
o=>setTimeout(o,Xt))]),B=new ie({...t,parts:n},ft)}document.getElementById("unab\
le").remove();x.hello();os().catch(()=>ft.failure("python"));})();
