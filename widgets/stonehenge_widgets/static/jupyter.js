/* Written from widgets/web by `make bundles`. */
var tt="Your last move may not have reached the game. If it is missing, play it \
again.",st=["pick","hide"],nt="What you did last may not have been saved. If it \
is missing, do it again.";function ie(t){let e=t.filter(({type:s,action:n})=>s===
"act"&&!st.includes(n));return e.some(({action:s})=>s==="move"||s==="typed")?tt:
e.length?nt:""}var R=class{#e=[];#t=0;#s="";constructor(e,s){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${s}`});try{this.#s=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#t,this.#e.
push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){s&&this.forget();
let n=this.#e.findIndex(({serial:i})=>i===e)+1,o=this.#e.splice(0,n).slice(0,-1);
this.#s||=ie(o),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||ie(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var j=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var ae="[data-secrets] [data-move], [data-deliberate] button";var re=(t,e)=>Object.assign(document.createElement(t),e);function ce(t,e){let s,
n,o;function i(r,{x:h,y:u}){let a=r.getAttribute("aria-label")||r.title||r.textContent,
l=re("button",{type:"button",className:"sh-primary",textContent:a});r.dataset.move&&
(l.dataset.move=r.dataset.move),l.onclick=v=>{v.stopPropagation(),r.focus({preventScroll:!0}),
r.click()},o=re("div",{className:"sh-again"}),o.setAttribute("role","alert"),o.append(
"Did you mean this?",l),t.prepend(o);let[p,{width:y,height:g}]=[t,o].map(v=>v.getBoundingClientRect()),
f=u-48-g>Math.max(0,p.top),w=Math.max(0,Math.min(h-p.left-y/2,p.width-y));o.style.
left=`${w}px`,o.style.top=`${(f?u-48-g:u+48)-p.top}px`}t.addEventListener("point\
erup",({x:r,y:h})=>{n=s&&Math.hypot(r-s.x,h-s.y)<=32,s={x:r,y:h}});function c(r){
if(o?.contains(r.target))return;o?.remove();let h=r.target.closest(ae),u=r.detail>
0;!h||!u||!n||(r.stopPropagation(),i(h,s))}return t.addEventListener("click",c,{
capture:!0}),(r,h)=>{o?.remove();let u=e.getRootNode().activeElement;if(!(r.isAnswer||
u!==h)||!e.contains(u)||!u.matches(ae))return;let l=u.closest("[data-deliberate]")??
e.querySelector(".sh-choices");l.tabIndex=-1,l.focus({preventScroll:!0})}}var L=new WeakMap,M=t=>t.nodeType===Node.COMMENT_NODE,J=document.createElement("\
template"),P=class{#e=new Map;#t=0;take({fragments:e,isWhole:s,number:n,isPreview:o}){
if(n&&n!==this.#t&&!o)return!1;s&&this.#e.clear();for(let i in e)this.#e.set(i,e[i]);
return this.#t=n+1,!0}parse(e){J.innerHTML=e;let s=J.content.cloneNode();return s.
append(J.content),s}whole(e){return this.fillAll(this.parse(e))}open(e){let s=this.
parse(this.#e.get(e)??"");return s.childNodes.length===1&&L.set(s.firstChild,e),
s}fill(e,s=()=>!0){for(let n of[...e.childNodes]){if(!M(n)||!s(n.data))continue;
let o=this.open(n.data);this.fill(o,s),n.replaceWith(o)}}fillAll(e){this.fill(e);
for(let s=e.firstElementChild;s;s=s.nextElementSibling)s.localName!=="svg"&&this.
fillAll(s);return e}};function Q(t){let[{nodeName:e,dataset:s},n]=[t,t.getAttribute?.("name")];return e===
"svg"?e:`${e}:${s?.key??s?.own??s?.action??n??""}`}function le(t,e,s,n){let o=n.
size?s.whole(e):s.parse(e),i=new Map;for(let c of n){let r=a=>[...a.querySelectorAll(
c.localName)].filter(l=>_(l,a)===_(c,t)),[h,u]=[c,t.contains(c)&&r(o)[r(t).indexOf(
c)]];for(;u&&u!==o;[h,u]=[h.parentNode,u.parentNode])!i.has(u)&&![...i.values()].
includes(h)&&i.set(u,h)}he(t,o,{fragments:s,held:n,pins:i})}var _=(t,e)=>t===e?"":
_(t.parentNode,e)+Q(t);function he(t,e,s){let n=new Map([...t.childNodes].map(a=>[
L.get(a),a]));s.fragments.fill(e,a=>!n.has(a));let o=[...e.childNodes],i=a=>M(a)?
n.get(a.data):a,c=o.map(a=>{let l=s.pins.get(a);return l?.parentNode===t?l:void 0}),
r=new Map;for(let a of t.childNodes){if(c.includes(a))continue;let l=Q(a);r.has(
l)?r.get(l).push(a):r.set(l,[a])}let h=o.map((a,l)=>c[l]??r.get(Q(i(a)))?.shift());
for(let a of r.values())a.forEach(l=>l.remove());let u=t.firstChild;o.forEach((a,l)=>{
let[p,y]=[h[l],M(a)?a.data:L.get(a)],g=p&&(y?L.get(p)===y:p.isEqualNode(a));!g&&
M(a)&&(a=s.fragments.open(y).firstChild);let f=p??s.fragments.fillAll(a);f===u||
c[l]?u=f.nextSibling:t.insertBefore(f,u),p&&!g&&ot(p,a,s),L.set(f,y)})}function ot(t,e,s){
if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;return}let o=t.matches(
"input:not([type=file]), textarea, select")&&at(t,e,s.held.has(t));for(let{name:i}of[
...t.attributes])!e.hasAttribute(i)&&!it(t,i)&&t.removeAttribute(i);for(let{name:i,
value:c}of e.attributes)t.getAttribute(i)!==c&&t.setAttribute(i,c);"own"in t.dataset||
he(t,e,s);for(let[i,c]of Object.entries(o))t[i]!==c&&(t[i]=c)}var it=(t,e)=>e===
"open"||e==="tabindex"&&t===t.getRootNode().activeElement;function at(t,e,s){return t.
matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [type=radio]")?
{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.checked}:{value:!s&&
t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}var q="stonehenge:",rt=/^1:(value:)?/;function O(t,e){try{return t()??e}catch{return e}}var ue=t=>t.startsWith("2:tab-"),
$=t=>ue(t)?sessionStorage:localStorage,X=t=>t.slice(q.length).replace(rt,""),fe=t=>q+
(t.startsWith("2:")?t:`1:value:${t}`),pe=t=>O(()=>$(t).getItem(fe(t)),null),me=t=>O(
()=>JSON.parse(pe(`2:${t}`)),null),de=!1;function ge(){de||navigator.storage?.persist?.().
catch(()=>{}),de=!0}var F=class{#e=new Map;constructor(e){this.shelf=e}get isFull(){
return this.#e.size>0}greeting(){let e=["localStorage","sessionStorage"].flatMap(
s=>O(()=>Object.entries(window[s]),[])).filter(([s])=>s.startsWith(q)).map(([s,n])=>[
X(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),shelf:this.shelf}}change(e={}){
let s=Object.entries(e),n=s.every(([,i])=>i===null);for(let[i,c]of s)this.#e.set(
i,c),n&&O(()=>this.#t(i,c));let o=[...this.#e].sort((i,c)=>(i[1]===null)-(c[1]===
null));O(()=>o.forEach(([i,c])=>this.#t(i,c)))}#t(e,s){let n=fe(e);s===null?$(e).
removeItem(n):$(e).setItem(n,s),this.#e.delete(e);let o=new StorageEvent("storag\
e",{key:n,storageArea:$(e)});dispatchEvent(Object.assign(o,{writer:this}))}follow(e,s){
let n=new Set,o,i=()=>{clearTimeout(o),o=null;let r=Object.fromEntries([...n].map(
h=>[h,pe(h)]));n.size&&!e.aborted&&s(r),n.clear()},c=({key:r,writer:h})=>{!r?.startsWith(
`${q}2:`)||h===this||ue(X(r))||(n.add(X(r)),o??=setTimeout(i,200))};return addEventListener(
"storage",c,{signal:e}),i}};var ye="textarea, input:not([type=checkbox], [type=radio], [type=file], [name=mo\
ve])",W=class{#e=new Map;#t=new WeakMap;#s=[];constructor(e,s,n){Object.assign(this,
{asks:e,content:s,key:`stonehenge-drafts:${n}`}),this.#s=O(()=>[...JSON.parse(sessionStorage.
getItem(this.key))],[])}edit(e){this.#e.set(e,null),this.#o()}send(e,s){for(let n of e)
this.#e.has(n)&&this.#e.set(n,s),this.#t.set(n,n.value)}held({answers:e}){for(let[
o,i]of this.#e)o.isConnected&&(!i||this.asks.has(i))||(e&&e!==i?.serial&&this.#s.
push(...this.#n([o])),this.#e.delete(o));let s=this.content.getRootNode().activeElement,
n=s?.matches("textarea, input:not([type=checkbox], [type=radio])");return new Set(
[...n?[s]:[],...this.#e.keys()])}clear(e){let s=this.#e.has(e)?this.#t.get(e)??"":
e.value;e.value.startsWith(s)&&e.setRangeText("",0,s.length),this.#t.delete(e)}retype(){
for(let[e,s]of this.#s.splice(0)){let o=[...this.content.querySelectorAll(ye)].find(
i=>_(i,this.content)===e);o&&(o.value=s,o.dispatchEvent(new Event("input",{bubbles:!0})))}
this.#o()}#n(e){return e.filter(n=>this.content.contains(n)&&n.matches(ye)).map(
n=>[_(n,this.content),n.value])}#o(){let e=[...this.#s,...this.#n([...this.#e.keys()])];
O(()=>sessionStorage.setItem(this.key,JSON.stringify(e)))}};function we(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),o=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),i=s.closest(".sh-drawer, .sh-panels"),c=r=>getComputedStyle(r).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||i&&!o)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(c)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var ct=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function ve(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,o=>o.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function be(t,e){let s=t.
getRootNode(),n=t.contains(s.activeElement)?s.activeElement:null,o=n?.matches(":\
focus-visible");if(e(),!n)return;let i=n.matches(".sh-choices, .sh-body");if(n===
s.activeElement&&!n.disabled&&!i)return;let c=ct.map(r=>t.querySelector(r)).find(
Boolean);c.matches(".sh-body")&&(c.tabIndex=-1),c.focus({preventScroll:!o})}var ke="[data-hides]:enabled";function Se(t){return t.addEventListener("click",({
target:e})=>{e.closest(ke)&&t.classList.add("sh-hiding")}),e=>{let s=t.querySelector(
ke);s?e.isAnswer&&t.matches(".sh-hiding")&&s.click():t.classList.remove("sh-hidi\
ng")}}function Ee(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function xe(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0});let o=Object.assign(document.createElement(
"p"),{className:"sh-toast",role:"alert"});o.textContent=n?"Copied.":`It could no\
t be copied: ${t}`,e.closest(".sh-page").append(o),setTimeout(()=>o.remove(),n?2e3:
10*2e3)}async function lt({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function ht({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var Oe=new WeakSet;function V(t,e){if(!Oe.
has(t)){if(Oe.add(t),t.kind==="download")return lt(t);if(t.kind==="print")return ht(
t);e.change(t.changes)}}var Te=({type:t,value:e,checked:s})=>t==="checkbox"&&!s?"":e;function dt(t){if(!t)
return{};let e={};for(let s of t.elements){let{name:n,type:o,checked:i}=s;!n||o===
"file"||o==="radio"&&!i||(e[n]=Te(s))}return e}var ut=150,ft=40;function Ae(t,{ask:e,
drafts:s,warn:n,switchTheme:o}){let i,c;function r(){let a=c;clearTimeout(i),i=c=
null;let l=a?.closest("[data-change]");l&&h(a,l.dataset.change,l===a?Te(a):"")}function h(a,l,p="",y){
r();let g=a.closest("form"),f=a.closest("[data-at]")?.dataset.at??"",w={type:"ac\
t",action:l,value:p,at:f,form:dt(g)};s.send(g?.elements??[a],w),e(w,y)}function u(a){
a.preventDefault();let l=a.target.closest("form");l.dataset.submit&&l.reportValidity()&&
h(l,l.dataset.submit)}t.addEventListener("click",a=>{let l=a.target.closest("but\
ton, a[href^='#']");if(!l)return;if(l.matches("a")){a.preventDefault(),a.stopPropagation(),
r(),e({type:"go",route:l.getAttribute("href").slice(1)});return}if(a.detail===2&&
!("repeat"in l.dataset))return a.preventDefault();if(l.matches("form [type=submi\
t]"))return u(a);l.dataset.speak&&Ee(l.dataset.speak),l.dataset.copy&&xe(l.dataset.
copy,l);let{download:p,url:y}=l.dataset;p&&V({kind:"download",name:p,url:y});let{
move:g,pick:f,action:w,value:v}=l.dataset,S=g??l.dataset.try;S!==void 0?h(l,"mov\
e",S):f!==void 0?h(l,"pick",f):w?h(l,w,v):"themeSwitch"in l.dataset&&o()}),t.addEventListener(
"submit",u),t.addEventListener("keydown",a=>{let l=a.target.matches("form input:\
not([type=file])");a.key==="Enter"&&l&&!a.isComposing&&u(a),a.key==="Escape"&&t.
querySelector("[data-escape]")?.click();let p=a.target.matches(":is(button, a):n\
ot([data-repeat])");a.key==="Enter"&&a.repeat&&p&&a.preventDefault()}),t.addEventListener(
"input",({target:a})=>{if(a.type!=="file"){if(c!==a&&r(),s.edit(a),c=a,a.matches(
"select, [type=checkbox], [type=radio]"))return r();if(a.type==="range")return void(i??=
setTimeout(r,ft));clearTimeout(i),i=setTimeout(r,ut)}}),t.addEventListener("chan\
ge",async({target:a})=>{let l=a.dataset.upload&&a.files[0];l&&(l.size>Number(a.dataset.
limit)?n(a.dataset.tooLarge):h(a,a.dataset.upload,l.name,await l.arrayBuffer()),
a.value="")})}var T=(t,e=0)=>[t,e,.09],U=(...t)=>t.map((e,s)=>[e,s*.13,.7]),pt={move:[T(220,.25)],
pop:[T(330)],drop:[T(196,.2)],flip:[T(520)],roll:[T(420),T(360,.08),T(300,.19)],
leave:[T(260)],on:U(523),right:U(523,784),wrong:[[147,0,.22]],over:U(392,330,262),
won:U(392,523,659,784,1047)},mt=.07,C;function gt(t){if(navigator.userActivation?.
hasBeenActive!==!1){C??=new AudioContext,C.resume();for(let[e,s,n]of t){let o=C.
currentTime+s,i=new OscillatorNode(C,{type:"triangle",frequency:e}),c=new GainNode(
C,{gain:0});c.gain.setValueAtTime(0,o).linearRampToValueAtTime(mt,o+.008),c.gain.
exponentialRampToValueAtTime(1e-4,o+n),i.connect(c).connect(C.destination),i.start(
o),i.stop(o+n)}}}var B=class{follow(e,s){let[n,o]=[this.cue,e?.dataset.sound],i=e===
this.table;if(Object.assign(this,{table:e,cue:o}),o===void 0||!i)return;let r=pt[(n===
void 0?"on":o!==n&&o)||s[0]?.effect];r&&gt(r)}};var z=720,yt=1590,Ne=30,wt=t=>`${100*t/z}%`,vt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Ie(t,[e,s],[n,o]){t.className="sh\
-ghost";let i={left:e-n/2,top:s-o/2,width:n,height:o};for(let[c,r]of Object.entries(
i))t.style[c]=wt(r);return t}var H=class{constructor(e){this.layers=e,this.sound=
new B,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
yt,Ne*Math.round(e*devicePixelRatio/Ne));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/z,0,0,s/z,0,0);return!0}animate(e,s){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let n=Math.max(...e.map(({path:c})=>c.length)),
o={duration:Math.min(620,300+12*n),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:c,size:r,effect:h,path:u}of e){
let a=u.at(-1);h!=="leave"&&i.prepend(Ie(this.background(a,r),a,r));let l=Ie(document.
createElement("div"),a,r);l.append(s(c)),i.append(l);let p=f=>f.map((w,v)=>`${100*
(w-a[v])/r[v]}%`),y=[u[0],...u.slice(u.length>1)].map(f=>p(f).join(" ")),g=l.animate(
{translate:y,...vt[h]},{...o,fill:"both"});g.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(g)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,o]){let i=this.pixels/z,c=document.createElement("canvas");Object.assign(
c,{width:n*i,height:o*i});let r=[(n/2-e)*i,(o/2-s)*i];return c.getContext("2d").
drawImage(this.layers.elements[0],...r),c}};var bt=5e3,Ce=O(()=>!localStorage,!0),Z=Ce?"This browser lets nothing be saved h\
ere. Download your work to keep it.":"This browser will not save more. Delete so\
me saved games, or download your work.",Le=()=>location.href.split("#")[0],_e=()=>`${new Date().
toDateString()} ${new Date().getTimezoneOffset()}`,ee=t=>t.replace(/\?rules$/,""),
te=()=>{try{return decodeURIComponent(location.hash.slice(1))}catch{return location.
hash.slice(1)}};function De(t,e,s){let{store:n,ownsAddress:o}=e,[i,c]=[document.
createElement("div"),document.createElement("div")],[r,h]=[new j,new H(e.layers)];
i.className=`sh-page tex2jax_ignore mathjax_ignore ${o?"sh-whole":"sh-cell"}`,i.
append(r.element,c),t.append(i);let u=new P,a=new R(i,n.shelf),[l,p]=[ce(i,c),Se(
i)],y=new W(a,c,n.shelf),g=null,f={},w,v;function S(d,m){let k={now:Date.now(),minutesEast:-new Date().
getTimezoneOffset()};w=_e(),e.send(Object.assign(d,k,{isFull:n.isFull}),m)}function b(d,m){
Ze(),a.add(d),d.type!=="hello"&&r.text!==Z&&r.show(""),d.type==="act"&&o&&ge(),S(
d,m)}function E(d=o?te():null){let m={...n.greeting(),...e.facts,isRepeat:"ready"in
i.dataset};b(v={type:"hello",route:d,address:Le(),...m})}function Ye(d,m=[]){a.forget(),
E(d);for(let[k,x]of m)b(k,x)}function D(){let d=i.querySelector(".sh-theme")&&me(
"theme"),m=e.isDark()??matchMedia("(prefers-color-scheme: dark)").matches,k=["da\
rk","light"].includes(d)?d:m?"dark":"light";i.dataset.theme!==k&&(i.dataset.theme=
k)}let K={focus:({selector:d})=>c.querySelector(d)?.focus({preventScroll:!0}),clear:({
selector:d})=>c.querySelectorAll(d).forEach(m=>y.clear(m)),wipe:({selector:d})=>c.
querySelectorAll(d).forEach(m=>m.value=""),reveal:({selector:d,block:m="center"})=>c.
querySelector(d)?.scrollIntoView({block:m}),top:()=>i.getBoundingClientRect().top<
0&&i.scrollIntoView()},Ge={label:"Saved games",use:()=>b({type:"go",route:"saved"})};
function Ke(d,m){let k=c.getRootNode().activeElement;be(c,()=>{le(c,d.html,u,m);
let x=c.querySelector("[data-own=canvases]");x&&h.element.parentNode!==x&&x.replaceChildren(
h.element),h.animate(d.motions,N=>u.whole(N)),p(d)}),l(d,k)}function Je(d){d.isAnswer&&
a.settle(d);let[m,k]=[u.take(d),y.held(d)];m?Ke(d,k):a.has(v)||E();let x=!d.isPreview&&
a.takeWarning();x&&r.show(x,{label:"OK",use:()=>r.show("")});let N=n.isFull;for(let A of d.
requests)A.kind in K?K[A.kind](A):V(A,n);if(N&&n.change(),n.isFull&&!r.text?r.show(
Z,o&&!Ce&&Ge):!n.isFull&&r.text===Z&&r.show(""),n.isFull!==N&&S({type:"stored"}),
!m)return;let I=!d.isPreview&&!("ready"in i.dataset);I&&D(),o&&Qe(d,I),!I&&g!==null&&
ee(d.route)!==ee(g)&&K.top(),g=d.route,d.isPreview||y.retype(),I&&(i.dataset.ready=
"")}function Qe({route:d,title:m,answers:k},x){if(document.title!==m&&(document.
title=m),d===te()||a.has(f))return;let N=x||g===null||k&&k===f.serial,I=d!==g&&d===
ee(g??""),A=N||I?"replaceState":d!==g&&"pushState";A&&history[A](null,"",`${Le()}\
#${d}`)}function ne(){document.hidden||(c.querySelector("[data-pulse]")&&e.send(
{type:"pulse"}),w&&w!==_e()&&S({type:"stored"}))}ve(i,s),we(i),Ae(i,{ask:b,drafts:y,
warn:d=>r.show(d),switchTheme(){let d=i.dataset.theme==="dark"?"light":"dark",m={
"2:theme":JSON.stringify(d)};n.change(m),D(),S({type:"stored",changes:m})}});let Xe=()=>b(
f={type:"go",route:te()});o&&addEventListener("hashchange",Xe,{signal:s}),document.
addEventListener("visibilitychange",ne,{signal:s});let Ze=n.follow(s,d=>{D(),S({
type:"stored",changes:d})}),et=setInterval(ne,bt),oe=new ResizeObserver(()=>h.fit(
h.element.clientWidth)&&E());return oe.observe(h.element),s.addEventListener("ab\
ort",()=>(clearInterval(et),oe.disconnect())),D(),h.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:i,banner:r,store:n,hello:E,startAfresh:Ye,show:Je,
paintTheme:D}}function se(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let o of e)o.width=o.height=n;return s},paint(n){for(let[o,i]of n){let c=s[o];
for(let[r,h]of i)r==="set"?c[h[0]]=h[1]:c[r](...h)}}}}var kt="Your game is saved as you see it here, and this tab keeps what you type.",
St="This browser's storage is full or blocked, so your latest work is not saved.",
Me="The server is not answering.",Y="The connection is lost, and this page is tr\
ying again.",Et="This page has gone to sleep.",xt="The kernel has stopped: run t\
he cell again. Your game resumes, or is listed under New game.",G=class{constructor(e,s,n,o){
Object.assign(this,{kernel:e,page:s,isVoila:n});let i=[e.connectionStatusChanged,
e.statusChanged];for(let a of i)a.connect(this.check,this);e.anyMessage.connect(
this.greetAfterError,this);let c=()=>document.hidden||this.rejoin(),r=()=>this.isOpen||
c(),h=[setInterval(c,2e4),setInterval(r,2e3)],u=({type:a})=>{this.touchedAt=Date.
now(),(a==="visibilitychange"||!this.isOpen)&&c()};for(let a of["visibilitychang\
e","pointerdown","keydown"])document.addEventListener(a,u,{capture:!0,signal:o});
o.addEventListener("abort",()=>{this.stopWaiting(),h.forEach(clearInterval);for(let a of i)
a.disconnect(this.check,this);e.anyMessage.disconnect(this.greetAfterError,this)})}get(e){
let{baseUrl:s,token:n}=this.kernel.serverSettings,o=document.cookie.match(/\b_xsrf=([^;]*)/)?.[1]??
"",i=n?{Authorization:`token ${n}`}:{"X-XSRFToken":o},c=`${s}api${e}?no_track_ac\
tivity=1`;return fetch(c,{cache:"no-store",headers:i}).catch(()=>null)}async rejoin(){
if(this.isVoila?this.isDead&&!this.isWanted:this.isOpen||this.isDead)return;let e=(await this.
get(`/kernels/${this.kernel.id}`))?.status;this.wasAway=!e||e>=500||this.wasAway&&
e!==200,(e===404||this.isVoila&&this.wasAway&&e===403)&&(this.isDead=!0),this.isDead&&
this.check(),this.isDead&&this.isVoila&&this.isWanted&&!this.page.store.isFull&&
this.reload(),e===200&&this.kernel.connectionStatus==="disconnected"&&this.kernel.
reconnect().catch(()=>{})}get isWanted(){return this.wasAway||Date.now()-this.touchedAt<
6e4}async reload(){let e=await this.get("");!(e?.ok&&await e.json().catch(()=>null))?.
version||this.isLeaving||(this.isLeaving=!0,location.reload())}get isOpen(){return!this.
isDead&&this.kernel.connectionStatus==="connected"}warn(e){let{banner:s,store:n}=this.
page,i=this.isVoila&&e!==Y&&{label:"Reconnect",use:()=>this.reload()};s.show(`${e}\
 ${n.isFull?St:kt}`,i)}check(){let{banner:e,hello:s}=this.page;/restarting|dead/.
test(this.kernel.status)&&(this.isDead=!0),this.isDead&&!this.isVoila?e.show(xt):
this.isOpen?e.text?.startsWith(Y)&&s():this.warn(this.isDead?Et:Y)}greetAfterError(e,{
msg:s}){s.header.msg_type==="execute_reply"&&s.content.status==="error"&&this.timer&&
this.page.startAfresh()}asked(){let{banner:e,store:s}=this.page;this.isOpen||this.
check();let n=()=>!this.isVoila&&this.kernel.status==="busy",o=()=>e.text&&!s.isFull||
n()||this.warn(Me);this.timer??=setTimeout(o,8e3),this.doubt??=setTimeout(()=>this.
rejoin(),700)}stopWaiting(){clearTimeout(this.timer),clearTimeout(this.doubt),this.
timer=this.doubt=null}answered(){let{banner:e}=this.page;this.stopWaiting(),[Me,
Y].some(s=>e.text?.startsWith(s))&&e.show("")}};async function Ot(t,e){return t.isShown?e.create_view(t):(t.isShown=!0,{el:t.canvas,
remove:()=>t.isShown=!1})}var Re=0;async function je(t,e){let s=t.widget_manager,
n=t.get("_layers").map(r=>r.replace("IPY_MODEL_","")),o=await Promise.all(n.map(
r=>s.get_model(r))),i=await Promise.all(o.map(r=>Ot(r,s)));function c(r){for(let h of o)
h.set({width:r,height:r});return o.map(h=>h.ctx)}return Re+=1,e.addEventListener(
"abort",()=>{for(let r of i)r.remove();--Re||c(1)}),{elements:i.map(r=>r.el),resize:c}}var Tt=`body[data-jp-theme-light=false], html[theme=dark], body.vscode-dark, bod\
y.dark,
  body.vscode-high-contrast:not(.vscode-high-contrast-light), .v-application.the\
me--dark`,Pe=()=>!!document.querySelector(Tt);function $e(t,e){return t.addEventListener(
"abort",()=>e.disconnect()),e}function qe(t,e){let s=["data-jp-theme-light","the\
me","class"],n=$e(e,new MutationObserver(t));for(let o of[document.documentElement,
document.body])n.observe(o,{attributeFilter:s})}function Fe(t){window!==window.top&&
t.style.setProperty("--window",`${screen.availHeight-140}px`)}function We(t,e){let s=Object.
assign(document.createElement("div"),{innerHTML:e,hidden:!0});return setTimeout(
()=>s.hidden=!1,2500),e&&t.append(s),s}function Ve(t,e,s){function n(){let o=t.style.
height&&t.style.height!=="auto";e.style.setProperty("--screen",o?`${t.offsetHeight}\
px`:""),e.style.setProperty("--shortest",o?"200px":"")}$e(s,new ResizeObserver(()=>requestAnimationFrame(
n))).observe(t)}function Ue(t){if(document.getElementById(t))return;let s=[`.${t}`,
`.jp-OutputArea-child:has(> * > .${t})`].map(n=>`${n} { display: none }`).join("");
document.head.append(Object.assign(document.createElement("style"),{id:t,textContent:s}))}
function Be(t,e){let s=t.closest(".jp-Notebook"),n=e.context?.model;if(!n?.getMetadata(
"stonehenge")?.start_at_top)return;let o=s?.querySelector(".jp-Cell.jp-mod-activ\
e");!(Number(o?.dataset.windowedListIndex)===n.cells.length-1)||s.querySelector(
".sh-page")!==t||(s.querySelector(".jp-Cell").focus({preventScroll:!0}),s.querySelector(
".jp-WindowedPanel-outer")?.scrollTo(0,0),t.querySelector(".sh-figure")||t.scrollIntoView(
{block:"nearest"}))}var ze="sh-typefaces";function He(t,e){if(document.getElementById(ze))return;let s=Object.
assign(document.createElement("style"),{id:ze});document.head.append(s),t.on("ms\
g:custom",({typefaces:n})=>n&&(s.textContent=n)),e.addEventListener("abort",()=>s.
textContent||s.remove());try{t.send({type:"typefaces"})}catch{s.remove()}}var Nt=["hello","go","act"];async function It(t,e,s,n){let o=JSON.parse(document.
getElementById("jupyter-config-data")?.textContent??"{}"),i=t.get("_settings"),c=i.
inKernel&&o.baseUrl&&t.widget_manager?.kernel,r=c&&"kernelId"in o,h=!!(i.isApp&&
r),u=Math.random();function a(b,E){if(Nt.includes(b.type))w?.asked();else if(w?.
isOpen===!1)return;try{t.send({...b,view:u},void 0,E?[E]:[])}catch{w?.check()}}let p=c&&
t.get("_layers").length?await je(t,n).catch(se):se();e.classList.toggle("sh-widg\
et",!h);let y=()=>h?void 0:Pe(),g={baseUrl:o.baseUrl,paintsItself:"paint"in p},f=De(
e,{send:a,layers:p,store:s,ownsAddress:h,facts:g,isDark:y},n),w=c?new G(c,f,r,n):
null,v=We(e,t.get("_stand_in"));function S(b){if(b.typefaces)return;w?.answered(),
v.remove(),Ue(i.stills);let E=!("ready"in f.root.dataset);p.paint?.(b.paint??[]),
f.show(b),E&&c&&Be(f.root,t.widget_manager),b.hasMoved&&!E&&(t.set("_moves",t.get(
"_moves")+1),t.save_changes())}t.on("msg:custom",S),n.addEventListener("abort",()=>{
t.off("msg:custom",S),a({type:"goodbye"})}),He(t,n),qe(f.paintTheme,n),Ve(e,f.root,
n),c||Fe(f.root),f.hello()}var ks=()=>{let t;return{async render({model:e,el:s}){
let n=new AbortController;return t??=new F(e.get("_settings").shelf),await It(e,
s,t,n.signal),()=>n.abort()}}};export{ks as default};
