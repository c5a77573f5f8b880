/* Written from widgets/web by `make bundles`. */
(()=>{var $e="Your last move may not have reached the game. If it is missing, play it \
again.",He="What you did last may not have been saved. If it is missing, do it a\
gain.";function ne(t){let e=t.filter(({type:s,action:n})=>s==="act"&&n!=="pick");
return e.some(({action:s})=>s==="move"||s==="typed")?$e:e.length?He:""}var M=class{#e=[];#t=0;#s="";constructor(e,s){
Object.assign(this,{root:e,key:`stonehenge:1:unanswered:${s}`});try{this.#s=sessionStorage.
getItem(this.key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=
++this.#t,this.#e.push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){
let n=s?1:this.#e.findIndex(({serial:i})=>i===e)+1;this.#s||=ne(this.#e.splice(0,
n).slice(0,-1)),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||ne(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var C=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var oe=new WeakSet;function ie(t,e){for(let s of t.querySelectorAll("[data-delib\
erate]"))if(s.contains(document.activeElement)&&document.activeElement!==e&&(s.tabIndex=
-1,s.focus({preventScroll:!0})),!oe.has(s)){oe.add(s);for(let n of s.querySelectorAll(
"button, a"))n.animate({pointerEvents:["none","none"]},500)}}var _=class{#e=new Map;#t=new WeakMap;constructor(e){this.asks=e}edit(e){this.#e.
set(e,null)}send(e,s){for(let n of e)this.#e.has(n)&&this.#e.set(n,s),this.#t.set(
n,n.value)}held(){for(let[n,i]of this.#e)(!n.isConnected||i&&!this.asks.has(i))&&
this.#e.delete(n);let e=document.activeElement,s=e?.matches("textarea, input:not\
([type=checkbox], [type=radio])");return new Set([...s?[e]:[],...this.#e.keys()])}clear(e){
let s=this.#e.has(e)?this.#t.get(e)??"":e.value;e.value.startsWith(s)&&e.setRangeText(
"",0,s.length),this.#t.delete(e)}};function ae(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),i=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),o=s.closest(".sh-drawer, .sh-panels"),a=u=>getComputedStyle(u).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||o&&!i)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(a)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var qe=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function re(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,i=>i.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function ce(t,e){let s=t.
contains(document.activeElement)?document.activeElement:null,n=s?.matches(":focu\
s-visible");if(e(),!s)return;let i=s.matches(".sh-choices, .sh-body");if(s===document.
activeElement&&!s.disabled&&!i)return;let o=qe.map(a=>t.querySelector(a)).find(Boolean);
o.matches(".sh-body")&&(o.tabIndex=-1),o.focus({preventScroll:!n})}function le(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function de(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0}),n&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function Fe(t){if(!t)return{};let e={};for(let{name:s,type:n,value:i,checked:o}of t.
elements)!s||n==="file"||n==="radio"&&!o||(e[s]=n==="checkbox"&&!o?"":i);return e}
var Ge=150,ze=40;function ue(t,{ask:e,drafts:s,warn:n,switchTheme:i}){let o,a;function u(){
let r=a;clearTimeout(o),o=a=null;let l=r?.closest("[data-change]");l&&c(r,l.dataset.
change,l===r?r.value:"")}function c(r,l,p="",m){u();let g=r.closest("form"),y=r.
closest("[data-at]")?.dataset.at??"",k={type:"act",action:l,value:p,at:y,form:Fe(
g)};s.send(g?.elements??[r],k),e(k,m)}function h(r){r.preventDefault();let l=r.target.
closest("form");l.dataset.submit&&l.reportValidity()&&c(l,l.dataset.submit)}t.addEventListener(
"click",r=>{let l=r.target.closest("button, a[href^='#']");if(!l)return;if(l.matches(
"a")){r.preventDefault(),r.stopPropagation(),u(),e({type:"go",route:l.getAttribute(
"href").slice(1)});return}if(r.detail===2&&!("repeat"in l.dataset))return r.preventDefault();
if(l.matches("form [type=submit]"))return h(r);l.dataset.speak&&le(l.dataset.speak),
l.dataset.copy&&de(l.dataset.copy,l);let{move:p,pick:m,action:g,value:y}=l.dataset,
k=p??l.dataset.try;k!==void 0?c(l,"move",k):m!==void 0?c(l,"pick",m):g?c(l,g,y):
"themeSwitch"in l.dataset&&i()}),t.addEventListener("submit",h),t.addEventListener(
"keydown",r=>{let l=r.target.matches("form input:not([type=file])");r.key==="Ent\
er"&&l&&!r.isComposing&&h(r),r.key==="Escape"&&t.querySelector("[data-escape]")?.
click();let p=r.target.matches(":is(button, a):not([data-repeat])");r.key==="Ent\
er"&&r.repeat&&p&&r.preventDefault()}),t.addEventListener("input",({target:r})=>{
if(r.type!=="file"){if(a!==r&&u(),s.edit(r),a=r,r.matches("select, [type=checkbo\
x], [type=radio]"))return u();if(r.type==="range")return void(o??=setTimeout(u,ze));
clearTimeout(o),o=setTimeout(u,Ge)}}),t.addEventListener("change",async({target:r})=>{
let l=r.dataset.upload&&r.files[0];l&&(l.size>Number(r.dataset.limit)?n(r.dataset.
tooLarge):c(r,r.dataset.upload,l.name,await l.arrayBuffer()),r.value="")})}function F({nodeName:t,dataset:e,name:s}){return`${t}:${e?.key??e?.own??e?.action??
s??""}`}var he=new WeakMap;function fe(t,e,s){let n=new Map;for(let i of s){let o=c=>[
...c.querySelectorAll(i.localName)].filter(h=>G(h,c)===G(i,t)),[a,u]=[i,t.contains(
i)&&o(e)[o(t).indexOf(i)]];for(;u&&u!==e;[a,u]=[a.parentNode,u.parentNode])!n.has(
u)&&![...n.values()].includes(a)&&n.set(u,a)}pe(t,e,{held:s,pins:n})}var G=(t,e)=>t===
e?"":G(t.parentNode,e)+F(t);function pe(t,e,s){let n=[...e.childNodes],i=n.map(c=>{
let h=s.pins.get(c);return h?.parentNode===t?h:void 0}),o=new Map;for(let c of t.
childNodes){if(i.includes(c))continue;let h=F(c);o.has(h)?o.get(h).push(c):o.set(
h,[c])}let a=n.map((c,h)=>i[h]??o.get(F(c))?.shift());for(let c of o.values())c.
forEach(h=>h.remove());let u=t.firstChild;n.forEach((c,h)=>{let r=a[h],l=r??c.cloneNode(
!0);l===u||i[h]?u=l.nextSibling:t.insertBefore(l,u),r&&!he.get(r)?.isEqualNode(c)&&
Ke(r,c,s),he.set(l,c)})}function Ke(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.
nodeValue=e.nodeValue;return}let i=t.matches("input:not([type=file]), textarea, \
select")&&Ye(t,e,s.held.has(t));for(let{name:o}of[...t.attributes])!e.hasAttribute(
o)&&!Je(t,o)&&t.removeAttribute(o);for(let{name:o,value:a}of e.attributes)t.getAttribute(
o)!==a&&t.setAttribute(o,a);"own"in t.dataset||pe(t,e,s);for(let[o,a]of Object.entries(
i))t[o]!==a&&(t[o]=a)}var Je=(t,e)=>e==="open"||e==="tabindex"&&t===document.activeElement;
function Ye(t,e,s){return t.matches("select")?{value:(s?t:e).value}:t.matches("[\
type=checkbox], [type=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?
e.defaultChecked:t.checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:
t.value}}var x="stonehenge:1:value:",me="stonehenge:1:game:";function K(t,e){try{return t()??e}catch{return e}}var J=(t,e)=>K(()=>Object.keys(
window[t]),[]).filter(s=>s.startsWith(e)),z=(t,e)=>K(()=>JSON.parse(window[t].getItem(
e)),{}),ge=!1;function ye(){ge||navigator.storage?.persist?.().catch(()=>{}),ge=
!0}var O=t=>K(()=>localStorage.getItem(x+t),null);function ve(t,e,s){if(e===O(t))
return;let n=x+t;e===null?localStorage.removeItem(n):localStorage.setItem(n,e);let i=new StorageEvent(
"storage",{key:n,newValue:e,storageArea:localStorage});dispatchEvent(Object.assign(
i,{writer:s}))}function Se(t,e){let s=({key:n,newValue:i,storageArea:o,writer:a})=>{
n?.startsWith(x)&&o===localStorage&&e(n.slice(x.length),i,a)};addEventListener("\
storage",s,{signal:t})}function Qe(){let t=J("localStorage",x).map(e=>e.slice(x.
length));return Object.fromEntries(t.map(e=>[e,O(e)]))}function j(t){return J("l\
ocalStorage",t).map(e=>({...z("localStorage",e),slot:e})).filter(e=>typeof e.text==
"string").sort((e,s)=>s.time-e.time)}var V=class{constructor(e){this.prefix=`${me}${e}\
:`,this.inHand={};for(let s of j(this.prefix))this.inHand[this.gameIn(s.slot)]??=
s;for(let s of J("sessionStorage",this.prefix))this.inHand[s.slice(this.prefix.length)]=
z("sessionStorage",s)}greeting(){return{stored:{...Qe(),saves:this.listing()},shelved:this.
records(),minutesEast:-new Date().getTimezoneOffset()}}follow(e,s){let n,i=({key:o})=>{
o?.startsWith(this.prefix)&&(clearTimeout(n),n=setTimeout(()=>e.aborted||s(this.
listing()),1e3))};addEventListener("storage",i,{signal:e})}listing(){let e=j(this.
prefix).map(({slot:s,text:n,time:i,isUnderWay:o})=>({game:this.gameIn(s),text:n,
time:i,isUnderWay:o}));return JSON.stringify(e)}gameIn(e){return e.slice(this.prefix.
length).split(":")[0]}records(){return Object.fromEntries(Object.entries(this.inHand).
map(([e,{text:s}])=>[e,s]))}saved(e){return j(`${this.prefix}${e}:`)}save(e){if(e.
kind==="reshelve")return this.putBack(e);let{game:s,text:n,isNew:i,isUnderWay:o}=e,
a=i?this.saved(s).find(h=>h.text===n):this.inHand[s],u=a&&z("localStorage",a.slot).
text===a.text,c=u?a.slot:this.newSlot(s);localStorage.setItem(c,JSON.stringify({
text:n,time:Date.now(),isUnderWay:o})),this.hold(s,{slot:c,text:n}),!u&&(we(this.
saved(s),12,c),we(j(me),120,c))}remove({game:e,text:s}){for(let n of this.saved(
e))n.text===s&&localStorage.removeItem(n.slot);this.inHand[e]?.text===s&&(delete this.
inHand[e],sessionStorage.removeItem(this.prefix+e))}putBack({game:e,text:s,time:n,
isUnderWay:i}){let o=this.newSlot(e);localStorage.setItem(o,JSON.stringify({text:s,
time:n,isUnderWay:i})),this.inHand[e]||this.hold(e,{slot:o,text:s})}newSlot(e){return`${this.
prefix}${e}:${Date.now()}-${Math.random()}`}hold(e,s){this.inHand[e]=s,sessionStorage.
setItem(this.prefix+e,JSON.stringify(s))}};function we(t,e,s){let n=i=>+(i.slot===
s||!!i.isUnderWay);t.sort((i,o)=>n(o)-n(i));for(let i of t.slice(e))localStorage.
removeItem(i.slot)}var Xe="This browser will not save anything. Download what you want to keep.";async function Ze({
name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).blob());Object.assign(
document.createElement("a"),{href:s,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(
s),6e4)}function et({html:t}){document.querySelector("iframe.sh-printer")?.remove();
let e=Object.assign(document.createElement("iframe"),{className:"sh-printer"});e.
setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.print(),e.srcdoc=
t,document.body.append(e)}var ke=new WeakSet;function Y(t,e,s){if(!ke.has(t)){if(ke.
add(t),t.kind==="download")return Ze(t);if(t.kind==="print")return et(t);try{t.kind===
"set"?ve(t.key,t.text,e):t.kind==="unshelve"?e.remove(t):e.save(t)}catch{s.show(
Xe)}}}var S=(t,e=0)=>[t,e,.09],D=(...t)=>t.map((e,s)=>[e,s*.13,.7]),tt={move:[S(220,.25)],
pop:[S(330)],drop:[S(196,.2)],flip:[S(520)],roll:[S(420),S(360,.08),S(300,.19)],
leave:[S(260)],on:D(523),right:D(523,784),wrong:[[147,0,.22]],over:D(392,330,262),
won:D(392,523,659,784,1047)},st=.07,T;function nt(t){if(navigator.userActivation?.
hasBeenActive!==!1){T??=new AudioContext,T.resume();for(let[e,s,n]of t){let i=T.
currentTime+s,o=new OscillatorNode(T,{type:"triangle",frequency:e}),a=new GainNode(
T,{gain:0});a.gain.setValueAtTime(0,i).linearRampToValueAtTime(st,i+.008),a.gain.
exponentialRampToValueAtTime(1e-4,i+n),o.connect(a).connect(T.destination),o.start(
i),o.stop(i+n)}}}var B=class{follow(e,s){let[n,i]=[this.cue,e?.dataset.sound],o=e===
this.table;if(Object.assign(this,{table:e,cue:i}),i===void 0||!o)return;let u=tt[(n===
void 0?"on":i!==n&&i)||s[0]?.effect];u&&nt(u)}};var U=720,ot=1590,be=30,it=t=>`${100*t/U}%`,at={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Ee(t,[e,s],[n,i]){t.className="sh\
-ghost";let o={left:e-n/2,top:s-i/2,width:n,height:i};for(let[a,u]of Object.entries(
o))t.style[a]=it(u);return t}var W=class{constructor(e){this.layers=e,this.sound=
new B,this.element=document.createElement("div"),this.element.inert=!0,this.ghosts=
document.createElement("div"),this.element.append(...e.elements,this.ghosts)}get pixels(){
return this.layers.elements[0].width}fit(e){let s=Math.min(ot,be*Math.round(e*devicePixelRatio/
be));if(s<=this.pixels*1.1)return!1;for(let n of this.layers.resize(s))n.setTransform(
s/U,0,0,s/U,0,0);return!0}animate(e){if(this.sound.follow(this.element.closest("\
.sh-table"),e),!e.length||matchMedia("(prefers-reduced-motion: reduce)").matches)
return;let s=Math.max(...e.map(({path:o})=>o.length)),n={duration:Math.min(620,300+
12*s),easing:"ease-in-out"},i=document.createElement("div");this.land(),this.ghosts.
append(i);for(let{svg:o,size:a,effect:u,path:c}of e){let h=c.at(-1);u!=="leave"&&
i.prepend(Ee(this.background(h,a),h,a));let r=Ee(document.createElement("div"),h,
a);r.innerHTML=o,i.append(r);let l=m=>m.map((g,y)=>`${100*(g-h[y])/a[y]}%`),p=[c[0],
...c.slice(c.length>1)].map(m=>l(m).join(" "));r.animate({translate:p,...at[u]},
{...n,fill:"both"}).onfinish=()=>i.isConnected&&this.land()}}land(){if(this.ghosts.
firstChild){for(let e of this.ghosts.getAnimations({subtree:!0}))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}}background([
e,s],[n,i]){let o=this.pixels/U,a=document.createElement("canvas");Object.assign(
a,{width:n*o,height:i*o});let u=[(n/2-e)*o,(i/2-s)*o];return a.getContext("2d").
drawImage(this.layers.elements[0],...u),a}};var rt=5e3,xe=()=>location.href.split("#")[0],Q=t=>t.replace(/\?rules$/,""),I=()=>{
try{return decodeURIComponent(location.hash.slice(1))}catch{return location.hash.
slice(1)}};function Oe(t,e,s){let{shelf:n,ownsAddress:i}=e,[o,a]=[document.createElement(
"div"),document.createElement("div")],[u,c]=[new C,new W(e.layers)];o.className=
`sh-page tex2jax_ignore mathjax_ignore ${i?"sh-whole":"sh-cell"}`,o.append(u.element,
a),t.append(o);let h={},r=new M(o,n.prefix),l=new _(r),p=null,m={};function g(d,f){
r.add(d),d.type!=="hello"&&u.show(""),d.type==="act"&&i&&ye(),e.send(d,f)}function y(d=i?
I():null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in o.dataset};g({type:"\
hello",route:d,address:xe(),...f})}function k(d,f=[]){r.forget(),y(d);for(let[w,
b]of f)g(w,b)}function R(){let d=o.querySelector(".sh-theme")&&O("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,w=d||(f?"dark":"light");o.dataset.
theme!==w&&(o.dataset.theme=w)}let q={focus:({selector:d})=>a.querySelector(d)?.
focus({preventScroll:!0}),clear:({selector:d})=>a.querySelectorAll(d).forEach(f=>l.
clear(f)),wipe:({selector:d})=>a.querySelectorAll(d).forEach(f=>f.value=""),reveal:({
selector:d,block:f="center"})=>a.querySelector(d)?.scrollIntoView({block:f}),top:()=>o.
getBoundingClientRect().top<0&&o.scrollIntoView()};function Be(d){let f=Object.assign(
document.createElement("template"),{innerHTML:d.html}),w=document.activeElement;
d.isAnswer&&r.settle(d),ce(a,()=>{fe(a,f.content,l.held());let v=a.querySelector(
"[data-own=canvases]");v&&c.element.parentNode!==v&&v.replaceChildren(c.element),
c.animate(d.motions),Object.assign(h,d.icons);for(let N of a.querySelectorAll("s\
vg[data-own]:empty"))N.innerHTML=h[N.dataset.own]??""}),ie(a,w);let b=!d.isPreview&&
r.takeWarning();b&&u.show(b,{label:"OK",use:()=>u.show("")});for(let v of d.requests)
v.kind in q?q[v.kind](v):Y(v,n,u);let E=!d.isPreview&&!("ready"in o.dataset);E&&
R(),i&&Ue(d,E),!E&&p!==null&&Q(d.route)!==Q(p)&&q.top(),p=d.route,E&&(o.dataset.
ready="")}function Ue({route:d,title:f,answers:w},b){if(document.title!==f&&(document.
title=f),d===I()||r.has(m))return;let E=b||p===null||w&&w===m.serial,v=d!==p&&d===
Q(p??""),N=E||v?"replaceState":d!==p&&"pushState";N&&history[N](null,"",`${xe()}\
#${d}`)}function te(){!document.hidden&&a.querySelector("[data-pulse]")&&e.send(
{type:"pulse"})}re(o,s),ae(o),ue(o,{ask:g,drafts:l,warn:d=>u.show(d),switchTheme(){
let d=o.dataset.theme==="dark"?"light":"dark";Y({kind:"set",key:"theme",text:d},
n,u)}});let We=()=>g(m={type:"go",route:I()});i&&addEventListener("hashchange",We,
{signal:s}),document.addEventListener("visibilitychange",te,{signal:s}),Se(s,(d,f,w)=>{
d==="theme"&&R(),w!==n&&e.send({type:"stored",key:d,text:f})}),n.follow(s,d=>e.send(
{type:"stored",key:"saves",text:d}));let Pe=setInterval(te,rt),se=new ResizeObserver(
()=>c.fit(c.element.clientWidth)&&y());return se.observe(c.element),s.addEventListener(
"abort",()=>(clearInterval(Pe),se.disconnect())),R(),c.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:o,banner:u,hello:y,startAfresh:k,show:Be,paintTheme:R}}function Te(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let i of e)i.width=i.height=n;return s},paint(n){for(let[i,o]of n){let a=s[i];
for(let[u,c]of o)u==="set"?a[c[0]]=c[1]:a[u](...c)}}}}var P=document.querySelector("link[rel=manifest]")&&navigator.serviceWorker;function Ae(){
P?.register("offline.js",{updateViaCache:"none"}).catch(()=>{})}async function Ne(t){
let e=P?.controller&&(await P.getRegistration())?.waiting;if(!e||!t())return;let s=!0;
P.addEventListener("controllerchange",()=>(s||t())&&location.reload()),e.postMessage(
"take over"),await new Promise(n=>setTimeout(n,1500)),s=!1}async function Ie(t,e=()=>{}){let s=await fetch(t);if(!s.ok)throw new Error(`A d\
ownload failed (${s.status}).`);let n=new TransformStream({transform:(o,a)=>(e(o.
length),a.enqueue(o))}),i=s.body.pipeThrough(n).pipeThrough(new DecompressionStream(
"gzip"));return new Response(i,{headers:{"Content-Type":"application/wasm"}})}var $=class{constructor(e,s){Object.assign(this,{settings:e,on:s,isReady:!1,restarts:0,
patience:8}),this.start(),setInterval(()=>this.beat(),1e3)}start(){this.isReady=
this.isFetching=!1,this.silentBeats=0,this.on.progress(0,"Getting ready\u2026"),
this.worker=new Worker(this.settings.parts.worker,{type:"module"}),this.worker.onerror=
({message:e})=>this.lost(e??"Its worker could not be loaded."),this.worker.onmessage=
({data:e})=>this.hear(e),this.worker.postMessage({settings:this.settings})}send(e,s){
this.worker.postMessage({message:e,file:s})}hear({frame:e,share:s,isReady:n,isFetching:i,
failure:o}){this.silentBeats=0,e?(this.restarts=0,this.on.frame(JSON.parse(e))):
o?this.lost(o):s?this.on.progress(s,"Getting ready\u2026"):i!==void 0?(this.isFetching=
i,this.on.progress(null,i&&"Getting one more part ready\u2026")):n&&!this.isReady&&
(this.isReady=!0,this.on.progress(null,!1),this.on.ready(),this.hasRun=!0)}beat(){
!this.isReady||document.hidden||(this.silentBeats++||this.worker.postMessage({}),
!(this.silentBeats<=this.patience*(this.isFetching?15:1))&&(this.patience*=2,this.
lost("It stopped answering.")))}lost(e){if(this.worker.terminate(),this.isReady=
!1,this.hasRun&&this.restarts++<3)return this.start();this.on.progress(null,!1),
this.on.failure(e)}};var ct="The browser stopped the game, so it was started again from its last save\
.",lt={label:"Try again",use:()=>location.reload()},Le=t=>JSON.parse(document.getElementById(
t).textContent),Re=document.getElementById("unable"),Me=Object.assign(document.createElement(
"label"),{className:"sh-starting"}),Ce=Te(),_e={},dt={send:ft,layers:Ce,facts:_e,
shelf:new V("app"),ownsAddress:!0,isDark(){}},A=Oe(document.body,dt,new AbortController().
signal),ut=new Promise(t=>addEventListener("DOMContentLoaded",t)),ht=Ne(()=>!I()).
catch(()=>{}),je=Promise.all([ut,ht]).then(()=>Le("settings")),Ve=je.then(async({
parts:t})=>(await Ie(t.previews)).json()),L,X,H,Z=[];function ft(t,e){if(L?.isReady)
return L.send(t,e);t.type==="go"&&(Z=[]),t.type==="act"?Z.push([t,e]):"route"in t&&
pt(H=t.route),X&&ee(X)}async function pt(t){let e=t?await Ve:{"":Le("home")},s=O(
t)?t.replace("learn/","play/"):t;t===H&&!L?.hasRun&&De({...e[s]??e["*"],route:t})}
function De(t){Ce.paint(t.paint),A.show(t)}function ee(t){X=t,A.banner.show(`Pyt\
hon could not start. ${t} ${Re.textContent}`,lt)}async function mt(){let{parts:t,
links:e,...s}=await je,n={};for(let[o,a]of Object.entries(t))n[o]=a.startsWith("\
data:")?a:new URL(a,location).href;navigator.serviceWorker?.controller||delete n.
snapshot,_e.links=e;let i={frame:De,failure:ee,ready:gt,progress:wt};L=new $({...s,
parts:n},i),await Ve}function gt(){A.startAfresh(H,Z.splice(0)),H=void 0,L.hasRun?
A.banner.show(ct):Ae()}function wt(t,e){let s=document.createElement("progress");
t!==null&&t<1&&(s.value=t),Me.replaceChildren(...e?[e,s]:[])}Re.remove();A.root.
append(Me);A.hello();mt().catch(t=>ee(t.message));})();
