/* Written from widgets/web by `make bundles`. */
(()=>{var je="Your last move may not have reached the game. If it is missing, play it \
again.",De="What you did last may not have been saved. If it is missing, do it a\
gain.";function X(t){let e=t.filter(({type:s,action:n})=>s==="act"&&n!=="pick");
return e.some(({action:s})=>s==="move"||s==="typed")?je:e.length?De:""}var I=class{#e=[];#t=0;#s="";constructor(e,s){
Object.assign(this,{root:e,key:`stonehenge:1:unanswered:${s}`});try{this.#s=sessionStorage.
getItem(this.key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=
++this.#t,this.#e.push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){
let n=s?1:this.#e.findIndex(({serial:i})=>i===e)+1;this.#s||=X(this.#e.splice(0,
n).slice(0,-1)),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||X(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var M=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var Z=new WeakSet;function ee(t,e){for(let s of t.querySelectorAll("[data-delibe\
rate]"))if(s.contains(document.activeElement)&&document.activeElement!==e&&(s.tabIndex=
-1,s.focus({preventScroll:!0})),!Z.has(s)){Z.add(s);for(let n of s.querySelectorAll(
"button, a"))n.animate({pointerEvents:["none","none"]},500)}}var N=class{#e=new Map;#t=new WeakMap;constructor(e){this.asks=e}edit(e){this.#e.
set(e,null)}send(e,s){for(let n of e)this.#e.has(n)&&this.#e.set(n,s),this.#t.set(
n,n.value)}held(){for(let[n,i]of this.#e)(!n.isConnected||i&&!this.asks.has(i))&&
this.#e.delete(n);let e=document.activeElement,s=e?.matches("textarea, input:not\
([type=checkbox], [type=radio])");return new Set([...s?[e]:[],...this.#e.keys()])}clear(e){
let s=this.#e.has(e)?this.#t.get(e)??"":e.value;e.value.startsWith(s)&&e.setRangeText(
"",0,s.length),this.#t.delete(e)}};var Ve=["[data-first]",".sh-choices :is([data-move], .sh-primary):not(details:no\
t([open]) *)",".sh-choices > :not(details) button",".sh-choices",".sh-body"];function te(t,e){
t.tabIndex=-1;for(let n of["keydown","keypress","keyup"])t.addEventListener(n,i=>i.
stopPropagation());let s=({target:n})=>{n instanceof Element&&t.contains(n)&&(n.
dataset.lmSuppressShortcuts="")};addEventListener("keydown",s,{capture:!0,signal:e})}
function se(t,e){let s=t.contains(document.activeElement)?document.activeElement:
null,n=s?.matches(":focus-visible");if(e(),!s)return;let i=s.matches(".sh-choice\
s, .sh-body");if(s===document.activeElement&&!s.disabled&&!i)return;let o=Ve.map(
r=>t.querySelector(r)).find(Boolean);o.matches(".sh-body")&&(o.tabIndex=-1),o.focus(
{preventScroll:!n})}function ne(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function oe(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0}),n&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function Be(t){if(!t)return{};let e={};for(let{name:s,type:n,value:i,checked:o}of t.
elements)!s||n==="file"||n==="radio"&&!o||(e[s]=n==="checkbox"&&!o?"":i);return e}
var Pe=150,We=40;function ie(t,{ask:e,drafts:s,warn:n,switchTheme:i}){let o,r;function h(){
let a=r;clearTimeout(o),o=r=null;let l=a?.closest("[data-change]");l&&c(a,l.dataset.
change,l===a?a.value:"")}function c(a,l,p="",m){h();let g=a.closest("form"),w=a.
closest("[data-at]")?.dataset.at??"",k={type:"act",action:l,value:p,at:w,form:Be(
g)};s.send(g?.elements??[a],k),e(k,m)}function u(a){a.preventDefault();let l=a.target.
closest("form");l.dataset.submit&&l.reportValidity()&&c(l,l.dataset.submit)}t.addEventListener(
"click",a=>{let l=a.target.closest("button, a[href^='#']");if(!l)return;if(l.matches(
"a")){a.preventDefault(),a.stopPropagation(),h(),e({type:"go",route:l.getAttribute(
"href").slice(1)});return}if(a.detail===2&&!("repeat"in l.dataset))return a.preventDefault();
if(l.matches("form [type=submit]"))return u(a);l.dataset.speak&&ne(l.dataset.speak),
l.dataset.copy&&oe(l.dataset.copy,l);let{move:p,pick:m,action:g,value:w}=l.dataset,
k=p??l.dataset.try;k!==void 0?c(l,"move",k):m!==void 0?c(l,"pick",m):g?c(l,g,w):
"themeSwitch"in l.dataset&&i()}),t.addEventListener("submit",u),t.addEventListener(
"keydown",a=>{let l=a.target.matches("form input:not([type=file])");a.key==="Ent\
er"&&l&&!a.isComposing&&u(a),a.key==="Escape"&&t.querySelector("[data-escape]")?.
click();let p=a.target.matches(":is(button, a):not([data-repeat])");a.key==="Ent\
er"&&a.repeat&&p&&a.preventDefault()}),t.addEventListener("input",({target:a})=>{
if(a.type!=="file"){if(r!==a&&h(),s.edit(a),r=a,a.matches("select, [type=checkbo\
x], [type=radio]"))return h();if(a.type==="range")return void(o??=setTimeout(h,We));
clearTimeout(o),o=setTimeout(h,Pe)}}),t.addEventListener("change",async({target:a})=>{
let l=a.dataset.upload&&a.files[0];l&&(l.size>Number(a.dataset.limit)?n(a.dataset.
tooLarge):c(a,a.dataset.upload,l.name,await l.arrayBuffer()),a.value="")})}function W({nodeName:t,dataset:e,name:s}){return`${t}:${e?.key??e?.own??e?.action??
s??""}`}var ae=new WeakMap;function re(t,e,s){let n=new Map;for(let i of s){let o=c=>[
...c.querySelectorAll(i.localName)].filter(u=>$(u,c)===$(i,t)),[r,h]=[i,t.contains(
i)&&o(e)[o(t).indexOf(i)]];for(;h&&h!==e;[r,h]=[r.parentNode,h.parentNode])!n.has(
h)&&![...n.values()].includes(r)&&n.set(h,r)}ce(t,e,{held:s,pins:n})}var $=(t,e)=>t===
e?"":$(t.parentNode,e)+W(t);function ce(t,e,s){let n=[...e.childNodes],i=n.map(c=>{
let u=s.pins.get(c);return u?.parentNode===t?u:void 0}),o=new Map;for(let c of t.
childNodes){if(i.includes(c))continue;let u=W(c);o.has(u)?o.get(u).push(c):o.set(
u,[c])}let r=n.map((c,u)=>i[u]??o.get(W(c))?.shift());for(let c of o.values())c.
forEach(u=>u.remove());let h=t.firstChild;n.forEach((c,u)=>{let a=r[u],l=a??c.cloneNode(
!0);l===h||i[u]?h=l.nextSibling:t.insertBefore(l,h),a&&!ae.get(a)?.isEqualNode(c)&&
$e(a,c,s),ae.set(l,c)})}function $e(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.
nodeValue=e.nodeValue;return}let i=t.matches("input:not([type=file]), textarea, \
select")&&He(t,e,s.held.has(t));for(let{name:o}of[...t.attributes])!e.hasAttribute(
o)&&!Ue(t,o)&&t.removeAttribute(o);for(let{name:o,value:r}of e.attributes)t.getAttribute(
o)!==r&&t.setAttribute(o,r);"own"in t.dataset||ce(t,e,s);for(let[o,r]of Object.entries(
i))t[o]!==r&&(t[o]=r)}var Ue=(t,e)=>e==="open"||e==="tabindex"&&t===document.activeElement;
function He(t,e,s){return t.matches("select")?{value:(s?t:e).value}:t.matches("[\
type=checkbox], [type=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?
e.defaultChecked:t.checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:
t.value}}var E="stonehenge:1:value:",le="stonehenge:1:game:";function H(t,e){try{return t()??e}catch{return e}}var q=(t,e)=>H(()=>Object.keys(
window[t]),[]).filter(s=>s.startsWith(e)),U=(t,e)=>H(()=>JSON.parse(window[t].getItem(
e)),{}),de=!1;function ue(){de||navigator.storage?.persist?.().catch(()=>{}),de=
!0}var x=t=>H(()=>localStorage.getItem(E+t),null);function fe(t,e,s){if(e===x(t))
return;let n=E+t;e===null?localStorage.removeItem(n):localStorage.setItem(n,e);let i=new StorageEvent(
"storage",{key:n,newValue:e,storageArea:localStorage});dispatchEvent(Object.assign(
i,{writer:s}))}function pe(t,e){let s=({key:n,newValue:i,storageArea:o,writer:r})=>{
n?.startsWith(E)&&o===localStorage&&e(n.slice(E.length),i,r)};addEventListener("\
storage",s,{signal:t})}function qe(){let t=q("localStorage",E).map(e=>e.slice(E.
length));return Object.fromEntries(t.map(e=>[e,x(e)]))}function C(t){return q("l\
ocalStorage",t).map(e=>({...U("localStorage",e),slot:e})).filter(e=>typeof e.text==
"string").sort((e,s)=>s.time-e.time)}var _=class{constructor(e){this.prefix=`${le}${e}\
:`,this.inHand={};for(let s of C(this.prefix))this.inHand[this.gameIn(s.slot)]??=
s;for(let s of q("sessionStorage",this.prefix))this.inHand[s.slice(this.prefix.length)]=
U("sessionStorage",s)}greeting(){return{stored:{...qe(),saves:this.listing()},shelved:this.
records(),minutesEast:-new Date().getTimezoneOffset()}}follow(e,s){let n,i=({key:o})=>{
o?.startsWith(this.prefix)&&(clearTimeout(n),n=setTimeout(()=>e.aborted||s(this.
listing()),1e3))};addEventListener("storage",i,{signal:e})}listing(){let e=C(this.
prefix).map(({slot:s,text:n,time:i,isUnderWay:o})=>({game:this.gameIn(s),text:n,
time:i,isUnderWay:o}));return JSON.stringify(e)}gameIn(e){return e.slice(this.prefix.
length).split(":")[0]}records(){return Object.fromEntries(Object.entries(this.inHand).
map(([e,{text:s}])=>[e,s]))}saved(e){return C(`${this.prefix}${e}:`)}save({game:e,
text:s,label:n,isNew:i,isUnderWay:o}){let r=i?this.saved(e).find(a=>a.text===s):
this.inHand[e],h=r&&U("localStorage",r.slot).text===r.text,c=Date.now(),u=h?r.slot:
`${this.prefix}${e}:${c}-${Math.random()}`;localStorage.setItem(u,JSON.stringify(
{text:s,label:n,time:c,isUnderWay:o})),this.inHand[e]={slot:u,text:s},sessionStorage.
setItem(this.prefix+e,JSON.stringify({slot:u,text:s})),!h&&(he(this.saved(e),12,
u),he(C(le),120,u))}};function he(t,e,s){let n=i=>+(i.slot===s||!!i.isUnderWay);
t.sort((i,o)=>n(o)-n(i));for(let i of t.slice(e))localStorage.removeItem(i.slot)}var Fe="This browser will not save anything. Download what you want to keep.";async function ze({
name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).blob());Object.assign(
document.createElement("a"),{href:s,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(
s),6e4)}function Ge({html:t}){document.querySelector("iframe.sh-printer")?.remove();
let e=Object.assign(document.createElement("iframe"),{className:"sh-printer"});e.
setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.print(),e.srcdoc=
t,document.body.append(e)}var me=new WeakSet;function F(t,e,s){if(!me.has(t)){if(me.
add(t),t.kind==="download")return ze(t);if(t.kind==="print")return Ge(t);try{t.kind===
"set"?fe(t.key,t.text,e):t.kind==="unshelve"?e.remove(t):e.save(t)}catch{s.show(
Fe)}}}var Ke=t=>`${100*t/720}%`,Je={pop:{scale:[.2,1.15,1],opacity:[0,1,1]},drop:{transform:[
"translateY(-60%)","none"],opacity:[0,1]},flip:{scale:["0 1","1 1"]},roll:{rotate:[
"-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{scale:[1,1.5],opacity:[1,0]},
move:{}};function ge(t,[e,s],[n,i]){t.className="sh-ghost";let o={left:e-n/2,top:s-
i/2,width:n,height:i};for(let[r,h]of Object.entries(o))t.style[r]=Ke(h);return t}
var j=class{constructor(e){this.layers=e,this.element=document.createElement("di\
v"),this.element.inert=!0,this.ghosts=document.createElement("div"),this.element.
append(...e.elements,this.ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){
let s=Math.min(1590,30*Math.round(e*devicePixelRatio/30));if(s<=this.pixels*1.1)
return!1;for(let n of this.layers.resize(s))n.setTransform(s/720,0,0,s/720,0,0);
return!0}animate(e){if(!e.length||matchMedia("(prefers-reduced-motion: reduce)").
matches)return;let s=Math.max(...e.map(({path:o})=>o.length)),n={duration:Math.min(
620,300+12*s),easing:"ease-in-out"},i=document.createElement("div");this.land(),
this.ghosts.append(i);for(let{svg:o,size:r,effect:h,path:c}of e){let u=c.at(-1);
h!=="leave"&&i.prepend(ge(this.background(u,r),u,r));let a=ge(document.createElement(
"div"),u,r);a.innerHTML=o,i.append(a);let l=m=>m.map((g,w)=>`${100*(g-u[w])/r[w]}\
%`),p=[c[0],...c.slice(c.length>1)].map(m=>l(m).join(" "));a.animate({translate:p,
...Je[h]},{...n,fill:"both"}).onfinish=()=>i.isConnected&&this.land()}}land(){if(this.
ghosts.firstChild){for(let e of this.ghosts.getAnimations({subtree:!0}))e.cancel();
for(let e of this.ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}}background([
e,s],[n,i]){let o=this.pixels/720,r=document.createElement("canvas");Object.assign(
r,{width:n*o,height:i*o});let h=[(n/2-e)*o,(i/2-s)*o];return r.getContext("2d").
drawImage(this.layers.elements[0],...h),r}};var Ye=5e3,ye=()=>location.href.split("#")[0],z=t=>t.replace(/\?rules$/,""),A=()=>{
try{return decodeURIComponent(location.hash.slice(1))}catch{return location.hash.
slice(1)}};function we(t,e,s){let{shelf:n,ownsAddress:i}=e,[o,r]=[document.createElement(
"div"),document.createElement("div")],[h,c]=[new M,new j(e.layers)];o.className=
`sh-page tex2jax_ignore mathjax_ignore ${i?"sh-whole":"sh-cell"}`,o.append(h.element,
r),t.append(o);let u={},a=new I(o,n.prefix),l=new N(a),p=null,m={};function g(d,f){
a.add(d),d.type!=="hello"&&h.show(""),d.type==="act"&&i&&ue(),e.send(d,f)}function w(d=i?
A():null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in o.dataset};g({type:"\
hello",route:d,address:ye(),...f})}function k(d,f=[]){a.forget(),w(d);for(let[y,
S]of f)g(y,S)}function R(){let d=o.querySelector(".sh-theme")&&x("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,y=d||(f?"dark":"light");o.dataset.
theme!==y&&(o.dataset.theme=y)}let P={focus:({selector:d})=>r.querySelector(d)?.
focus({preventScroll:!0}),clear:({selector:d})=>r.querySelectorAll(d).forEach(f=>l.
clear(f)),wipe:({selector:d})=>r.querySelectorAll(d).forEach(f=>f.value=""),reveal:({
selector:d})=>r.querySelector(d)?.scrollIntoView({block:"center"}),top:()=>o.getBoundingClientRect().
top<0&&o.scrollIntoView()};function Me(d){let f=Object.assign(document.createElement(
"template"),{innerHTML:d.html}),y=document.activeElement;d.isAnswer&&a.settle(d),
se(r,()=>{re(r,f.content,l.held());let v=r.querySelector("[data-own=canvases]");
v&&c.element.parentNode!==v&&v.replaceChildren(c.element),c.animate(d.motions),Object.
assign(u,d.icons);for(let T of r.querySelectorAll("svg[data-own]:empty"))T.innerHTML=
u[T.dataset.own]??""}),ee(r,y);let S=!d.isPreview&&a.takeWarning();S&&h.show(S,{
label:"OK",use:()=>h.show("")});for(let v of d.requests)v.kind in P?P[v.kind](v):
F(v,n,h);let b=!d.isPreview&&!("ready"in o.dataset);b&&R(),i&&Ne(d,b),!b&&p!==null&&
z(d.route)!==z(p)&&P.top(),p=d.route,b&&(o.dataset.ready="")}function Ne({route:d,
title:f,answers:y},S){if(document.title!==f&&(document.title=f),d===A()||a.has(m))
return;let b=S||p===null||y&&y===m.serial,v=d!==p&&d===z(p??""),T=b||v?"replaceS\
tate":d!==p&&"pushState";T&&history[T](null,"",`${ye()}#${d}`)}function Y(){!document.
hidden&&r.querySelector("[data-pulse]")&&e.send({type:"pulse"})}te(o,s),ie(o,{ask:g,
drafts:l,warn:d=>h.show(d),switchTheme(){let d=o.dataset.theme==="dark"?"light":
"dark";F({kind:"set",key:"theme",text:d},n,h)}});let Ce=()=>g(m={type:"go",route:A()});
i&&addEventListener("hashchange",Ce,{signal:s}),document.addEventListener("visib\
ilitychange",Y,{signal:s}),pe(s,(d,f,y)=>{d==="theme"&&R(),y!==n&&e.send({type:"\
stored",key:d,text:f})}),n.follow(s,d=>e.send({type:"stored",key:"saves",text:d}));
let _e=setInterval(Y,Ye),Q=new ResizeObserver(()=>c.fit(c.element.clientWidth)&&
w());return Q.observe(c.element),s.addEventListener("abort",()=>(clearInterval(_e),
Q.disconnect())),R(),c.fit(Math.min(t.clientWidth||innerWidth,innerHeight-70)),{
root:o,banner:h,hello:w,startAfresh:k,show:Me,paintTheme:R}}function ve(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let i of e)i.width=i.height=n;return s},paint(n){for(let[i,o]of n){let r=s[i];
for(let[h,c]of o)h==="set"?r[c[0]]=c[1]:r[h](...c)}}}}var D=document.querySelector("link[rel=manifest]")&&navigator.serviceWorker;function ke(){
D?.register("offline.js",{updateViaCache:"none"}).catch(()=>{})}async function Se(t){
let e=D?.controller&&(await D.getRegistration())?.waiting;if(!e||!t())return;let s=!0;
D.addEventListener("controllerchange",()=>(s||t())&&location.reload()),e.postMessage(
"take over"),await new Promise(n=>setTimeout(n,1500)),s=!1}async function be(t,e=()=>{}){let s=await fetch(t);if(!s.ok)throw new Error(`A d\
ownload failed (${s.status}).`);let n=new TransformStream({transform:(o,r)=>(e(o.
length),r.enqueue(o))}),i=s.body.pipeThrough(n).pipeThrough(new DecompressionStream(
"gzip"));return new Response(i,{headers:{"Content-Type":"application/wasm"}})}var V=class{constructor(e,s){Object.assign(this,{settings:e,on:s,isReady:!1,restarts:0,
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
this.on.failure(e)}};var Qe="The browser stopped the game, so it was started again from its last save\
.",Xe={label:"Try again",use:()=>location.reload()},Ee=t=>JSON.parse(document.getElementById(
t).textContent),xe=document.getElementById("unable"),Oe=Object.assign(document.createElement(
"label"),{className:"sh-starting"}),Te=ve(),Ae={},Ze={send:st,layers:Te,facts:Ae,
shelf:new _("app"),ownsAddress:!0,isDark(){}},O=we(document.body,Ze,new AbortController().
signal),et=new Promise(t=>addEventListener("DOMContentLoaded",t)),tt=Se(()=>!A()).
catch(()=>{}),Le=Promise.all([et,tt]).then(()=>Ee("settings")),Re=Le.then(async({
parts:t})=>(await be(t.previews)).json()),L,G,B,K=[];function st(t,e){if(L?.isReady)
return L.send(t,e);t.type==="go"&&(K=[]),t.type==="act"?K.push([t,e]):"route"in t&&
nt(B=t.route),G&&J(G)}async function nt(t){let e=t?await Re:{"":Ee("home")},s=x(
t)?t.replace("learn/","play/"):t;t===B&&!L?.hasRun&&Ie({...e[s]??e["*"],route:t})}
function Ie(t){Te.paint(t.paint),O.show(t)}function J(t){G=t,O.banner.show(`Pyth\
on could not start. ${t} ${xe.textContent}`,Xe)}async function ot(){let{parts:t,
links:e,...s}=await Le,n={};for(let[o,r]of Object.entries(t))n[o]=r.startsWith("\
data:")?r:new URL(r,location).href;navigator.serviceWorker?.controller||delete n.
snapshot,Ae.links=e;let i={frame:Ie,failure:J,ready:it,progress:at};L=new V({...s,
parts:n},i),await Re}function it(){O.startAfresh(B,K.splice(0)),B=void 0,L.hasRun?
O.banner.show(Qe):ke()}function at(t,e){let s=document.createElement("progress");
t!==null&&t<1&&(s.value=t),Oe.replaceChildren(...e?[e,s]:[])}xe.remove();O.root.
append(Oe);O.hello();ot().catch(t=>J(t.message));})();
