/* Written from widgets/web by `make bundles`. */
(()=>{var O=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,n){if(this.
text===e||(this.element.textContent=this.text=e,!n))return;let i=Object.assign(document.
createElement("button"),{textContent:n.label});i.onclick=()=>n.use(i),this.element.
append(i)}};var ke=["[data-first]",".sh-choices :is([data-move], .sh-primary):not(details:no\
t([open]) *)",".sh-choices > :not(details) button",".sh-choices",".sh-body"];function K(t,e){
t.tabIndex=-1;for(let i of["keydown","keypress","keyup"])t.addEventListener(i,o=>o.
stopPropagation());let n=({target:i})=>{i instanceof Element&&t.contains(i)&&(i.
dataset.lmSuppressShortcuts="")};addEventListener("keydown",n,{capture:!0,signal:e})}
function q(t,e){let n=t.contains(document.activeElement)?document.activeElement:
null,i=n?.matches(":focus-visible");if(e(),!n)return;let o=n.matches(".sh-choice\
s, .sh-body");if(n===document.activeElement&&!n.disabled&&!o)return;let s=ke.map(
r=>t.querySelector(r)).find(Boolean);s.matches(".sh-body")&&(s.tabIndex=-1),s.focus(
{preventScroll:!i})}function Se(t){if(!t)return{};let e={};for(let{name:n,type:i,value:o,checked:s}of t.
elements)!n||i==="file"||i==="radio"&&!s||(e[n]=i==="checkbox"&&!s?"":o);return e}
function F(t,{ask:e,warn:n,switchTheme:i}){function o(a,c,d="",h){let m=a.closest(
"[data-at]")?.dataset.at??"";e({type:"act",action:c,value:d,at:m,form:Se(a.closest(
"form"))},h)}function s(a){a.preventDefault();let c=a.target.closest("form");c.dataset.
submit&&c.reportValidity()&&o(c,c.dataset.submit)}t.addEventListener("click",a=>{
let c=a.target.closest("button, a[href^='#']");if(!c)return;if(c.matches("a")){a.
preventDefault(),a.stopPropagation(),e({type:"go",route:c.getAttribute("href").slice(
1)});return}if(a.detail===2&&!("repeat"in c.dataset))return a.preventDefault();if(c.
matches("form [type=submit]"))return s(a);let{move:d,pick:h,action:m,value:y}=c.
dataset,g=d??c.dataset.try;g!==void 0?o(c,"move",g):h!==void 0?o(c,"pick",h):m?o(
c,m,y):c.record?o(c,"open","",new TextEncoder().encode(c.record).buffer):"themeS\
witch"in c.dataset&&i()}),t.addEventListener("submit",s),t.addEventListener("key\
down",a=>{let c=a.target.matches("form input:not([type=file])");a.key==="Enter"&&
c&&!a.isComposing&&s(a)});let r;t.addEventListener("input",({target:a})=>{let c=a.
closest("[data-change]");if(!c||a.type==="file")return;let d=()=>o(a,c.dataset.change,
c===a?a.value:"");a.matches("select, [type=checkbox], [type=radio]")?d():a.type===
"range"?r??=setTimeout(()=>(r=null,d()),40):(clearTimeout(r),r=setTimeout(()=>(r=
null,a.isConnected&&d()),150))}),t.addEventListener("change",async({target:a})=>{
let c=a.dataset.upload&&a.files[0];c&&(c.size>Number(a.dataset.limit)?n(a.dataset.
tooLarge):o(a,a.dataset.upload,c.name,await c.arrayBuffer()),a.value="")})}var G=t=>t.nodeName+":"+(t.dataset?.key??t.dataset?.own??t.dataset?.action??""),
J=new WeakMap;function j(t,e){let n=new Map;for(let s of t.childNodes){let r=G(s);
n.has(r)?n.get(r).push(s):n.set(r,[s])}let i=[...e.childNodes].map(s=>[n.get(G(s))?.
shift(),s]);for(let s of n.values())s.forEach(r=>r.remove());let o=t.firstChild;
for(let[s,r]of i){let a=s??r.cloneNode(!0);a===o?o=o.nextSibling:t.insertBefore(
a,o),s&&!J.get(s)?.isEqualNode(r)&&xe(s,r),J.set(a,r)}}function xe(t,e){if(t.nodeType!==
Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;return}let n=t===document.activeElement;
t.matches("input, textarea")&&!n&&t.type!=="file"&&t.defaultValue!==e.defaultValue&&
(t.value=e.defaultValue),t.matches("input")&&t.defaultChecked!==e.defaultChecked&&
(t.checked=e.defaultChecked);let i=t.matches("select")?e.value:null;for(let{name:o}of[
...t.attributes])!e.hasAttribute(o)&&o!=="open"&&t.removeAttribute(o);for(let{name:o,
value:s}of e.attributes)t.getAttribute(o)!==s&&t.setAttribute(o,s);"own"in t.dataset||
j(t,e),i!==null&&(t.value=i)}var v="stonehenge:1:value:",Q="stonehenge:1:game:";function V(t,e){try{return t()??e}catch{return e}}var D=(t,e)=>V(()=>Object.keys(
window[t]),[]).filter(n=>n.startsWith(e)),_=(t,e)=>V(()=>JSON.parse(window[t].getItem(
e)),{}),X=!1;function Z(){X||navigator.storage?.persist?.().catch(()=>{}),X=!0}var b=t=>V(
()=>localStorage.getItem(v+t),null);function ee(t,e,n){if(e===b(t))return;let i=v+
t;e===null?localStorage.removeItem(i):localStorage.setItem(i,e);let o=new StorageEvent(
"storage",{key:i,newValue:e,storageArea:localStorage});dispatchEvent(Object.assign(
o,{writer:n}))}function te(t,e){let n=({key:i,newValue:o,storageArea:s,writer:r})=>{
i?.startsWith(v)&&s===localStorage&&e(i.slice(v.length),o,r)};addEventListener("\
storage",n,{signal:t})}function B(){let t=D("localStorage",v).map(e=>e.slice(v.length));
return Object.fromEntries(t.map(e=>[e,b(e)]))}function T(t){return D("localStora\
ge",t).map(e=>({..._("localStorage",e),slot:e})).filter(e=>typeof e.text=="strin\
g").sort((e,n)=>n.time-e.time)}var A=class{constructor(e){this.prefix=`${Q}${e}:`,
this.inHand={};for(let n of T(this.prefix))this.inHand[this.gameIn(n.slot)]??=n;
for(let n of D("sessionStorage",this.prefix))this.inHand[n.slice(this.prefix.length)]=
_("sessionStorage",n)}greeting(){return{stored:{...B(),saves:this.listing()},shelved:this.
records(),minutesEast:-new Date().getTimezoneOffset()}}follow(e,n){let i,o=({key:s})=>{
s?.startsWith(this.prefix)&&(clearTimeout(i),i=setTimeout(()=>e.aborted||n(this.
listing()),1e3))};addEventListener("storage",o,{signal:e})}listing(){let e=T(this.
prefix).map(({slot:n,text:i,time:o,isUnderWay:s})=>({game:this.gameIn(n),text:i,
time:o,isUnderWay:s}));return JSON.stringify(e)}gameIn(e){return e.slice(this.prefix.
length).split(":")[0]}records(){return Object.fromEntries(Object.entries(this.inHand).
map(([e,{text:n}])=>[e,n]))}saved(e){return T(`${this.prefix}${e}:`)}save({game:e,
text:n,label:i,isNew:o,isUnderWay:s}){let r=o?this.saved(e).find(h=>h.text===n):
this.inHand[e],a=r&&_("localStorage",r.slot).text===r.text,c=Date.now(),d=a?r.slot:
`${this.prefix}${e}:${c}-${Math.random()}`;localStorage.setItem(d,JSON.stringify(
{text:n,label:i,time:c,isUnderWay:s})),this.inHand[e]={slot:d,text:n},sessionStorage.
setItem(this.prefix+e,JSON.stringify({slot:d,text:n})),!a&&(Y(this.saved(e),12,d),
Y(T(Q),120,d))}};function Y(t,e,n){let i=o=>+(o.slot===n||!!o.isUnderWay);t.sort(
(o,s)=>i(s)-i(o));for(let o of t.slice(e))localStorage.removeItem(o.slot)}var Oe="This browser will not save anything. Download what you want to keep.";async function Te({
name:t,url:e}){let n=URL.createObjectURL(await(await fetch(e)).blob());Object.assign(
document.createElement("a"),{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(
n),6e4)}function Ae({html:t}){document.querySelector("iframe.sh-printer")?.remove();
let e=Object.assign(document.createElement("iframe"),{className:"sh-printer"});e.
setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.print(),e.srcdoc=
t,document.body.append(e)}var ne=new WeakSet;function P(t,e,n){if(!ne.has(t)){if(ne.
add(t),t.kind==="download")return Te(t);if(t.kind==="print")return Ae(t);try{t.kind===
"set"?ee(t.key,t.text,e):e.save(t)}catch{n.show(Oe)}}}var Le=t=>`${100*t/720}%`,Re={pop:{scale:[.2,1.15,1],opacity:[0,1,1]},drop:{transform:[
"translateY(-60%)","none"],opacity:[0,1]},flip:{scale:["0 1","1 1"]},roll:{rotate:[
"-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{scale:[1,1.5],opacity:[1,0]},
move:{}};function se(t,[e,n],[i,o]){t.className="sh-ghost";let s={left:e-i/2,top:n-
o/2,width:i,height:o};for(let[r,a]of Object.entries(s))t.style[r]=Le(a);return t}
var L=class{constructor(e){this.layers=e,this.element=document.createElement("di\
v"),this.element.inert=!0,this.ghosts=document.createElement("div"),this.element.
append(...e.elements,this.ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){
let n=Math.min(1590,30*Math.round(e*devicePixelRatio/30));if(n<=this.pixels*1.1)
return!1;for(let i of this.layers.resize(n))i.setTransform(n/720,0,0,n/720,0,0);
return!0}animate(e){if(!e.length||matchMedia("(prefers-reduced-motion: reduce)").
matches)return;let n=Math.max(...e.map(({path:s})=>s.length)),i={duration:Math.min(
620,300+12*n),easing:"ease-in-out"},o=document.createElement("div");this.land(),
this.ghosts.append(o);for(let{svg:s,size:r,effect:a,path:c}of e){let d=c.at(-1);
a!=="leave"&&o.prepend(se(this.background(d,r),d,r));let h=se(document.createElement(
"div"),d,r);h.innerHTML=s,o.append(h);let m=g=>g.map((I,w)=>`${100*(I-d[w])/r[w]}\
%`),y=[c[0],...c.slice(c.length>1)].map(g=>m(g).join(" "));h.animate({translate:y,
...Re[a]},{...i,fill:"both"}).onfinish=()=>o.isConnected&&this.land()}}land(){if(this.
ghosts.firstChild){for(let e of this.ghosts.getAnimations({subtree:!0}))e.cancel();
for(let e of this.ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}}background([
e,n],[i,o]){let s=this.pixels/720,r=document.createElement("canvas");Object.assign(
r,{width:i*s,height:o*s});let a=[(i/2-e)*s,(o/2-n)*s];return r.getContext("2d").
drawImage(this.layers.elements[0],...a),r}};var Me=5e3,oe=()=>location.href.split("#")[0],k=()=>{try{return decodeURIComponent(
location.hash.slice(1))}catch{return location.hash.slice(1)}};function Ce(t,e){let n=e.
map(({text:i,label:o,time:s})=>{let r=Object.assign(document.createElement("butt\
on"),{type:"button",record:i}),a=new Date(s).toLocaleString([],{dateStyle:"mediu\
m",timeStyle:"short"});return r.append(o,Object.assign(document.createElement("s\
mall"),{textContent:` ${a}`})),r});t.replaceChildren(...n.length?n:["Nothing yet\
. Every move is saved here."])}function ie(t,e,n){let{shelf:i,ownsAddress:o}=e,[
s,r]=[document.createElement("div"),document.createElement("div")],[a,c]=[new O,
new L(e.layers)];s.className=`sh-page tex2jax_ignore mathjax_ignore ${o?"sh-whol\
e":"sh-cell"}`,s.append(a.element,r),t.append(s);let d={},h=null,m=0;function y(l,u){
s.dataset.unanswered=++m,a.show(""),l.type==="act"&&o&&Z(),e.send(l,u)}function g(l=o?
k():null){let u={stored:B(),shelved:i.records(),...e.facts};y({type:"hello",route:l,
address:oe(),...u})}function I(l,u=[]){m=0,g(l);for(let[p,f]of u)y(p,f)}function w(){
let l=s.querySelector(".sh-theme")&&b("theme"),u=e.isDark()??matchMedia("(prefer\
s-color-scheme: dark)").matches,p=l||(u?"dark":"light");s.dataset.theme!==p&&(s.
dataset.theme=p)}let N={focus:({selector:l})=>r.querySelector(l)?.focus({preventScroll:!0}),
clear:({selector:l})=>r.querySelectorAll(l).forEach(u=>u.value=""),top:()=>s.getBoundingClientRect().
top<0&&s.scrollIntoView()};function we(l){let u=Object.assign(document.createElement(
"template"),{innerHTML:l.html});q(r,()=>{j(r,u.content);let f=r.querySelector("[\
data-own=canvases]");f&&c.element.parentNode!==f&&f.replaceChildren(c.element),c.
animate(l.motions),Object.assign(d,l.icons);for(let x of r.querySelectorAll("svg\
[data-own]:empty"))x.innerHTML=d[x.dataset.own]??""});for(let f of l.requests)f.
kind in N?N[f.kind](f):P(f,i,a);let p=!l.isPreview&&!("ready"in s.dataset);(p||l.
route!==h)&&ve(l,p||h===null),l.isAnswer&&(s.dataset.unanswered=m=Math.max(0,m-1)),
p&&(s.dataset.ready="")}function ve({route:l,title:u},p){let f=r.querySelector("\
[data-own=shelf]");if(f&&Ce(f,i.saved(f.dataset.game)),p?w():N.top(),o){document.
title=u;let x=p?"replaceState":"pushState";l!==k()&&history[x](null,"",`${oe()}#${l}`)}
h=l}function H(){!document.hidden&&r.querySelector("[data-pulse]")&&e.send({type:"\
pulse"})}K(s,n),F(s,{ask:y,warn:l=>a.show(l),switchTheme(){let l=s.dataset.theme===
"dark"?"light":"dark";P({kind:"set",key:"theme",text:l},i,a)}});let be=()=>y({type:"\
go",route:k()});o&&addEventListener("hashchange",be,{signal:n}),document.addEventListener(
"visibilitychange",H,{signal:n}),te(n,(l,u,p)=>{l==="theme"&&w(),p!==i&&e.send({
type:"stored",key:l,text:u})});let Ee=setInterval(H,Me),z=new ResizeObserver(()=>c.
fit(c.element.clientWidth)&&g());return z.observe(c.element),n.addEventListener(
"abort",()=>(clearInterval(Ee),z.disconnect())),w(),c.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:s,banner:a,hello:g,startAfresh:I,show:we,paintTheme:w}}function ae(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],n=e.map(i=>i.getContext("2d"));return{elements:e,resize(i){
for(let o of e)o.width=o.height=i;return n},paint(i){for(let[o,s]of i){let r=n[o];
for(let[a,c]of s)a==="set"?r[c[0]]=c[1]:r[a](...c)}}}}var R=document.querySelector("link[rel=manifest]")&&navigator.serviceWorker;function re(){
R?.register("offline.js",{updateViaCache:"none"}).catch(()=>{})}async function ce(t){
let e=R?.controller&&(await R.getRegistration())?.waiting;if(!e||!t())return;let n=!0;
R.addEventListener("controllerchange",()=>(n||t())&&location.reload()),e.postMessage(
"take over"),await new Promise(i=>setTimeout(i,1500)),n=!1}async function le(t,e=()=>{}){let n=await fetch(t);if(!n.ok)throw new Error(`A d\
ownload failed (${n.status}).`);let i=new TransformStream({transform:(s,r)=>(e(s.
length),r.enqueue(s))}),o=n.body.pipeThrough(i).pipeThrough(new DecompressionStream(
"gzip"));return new Response(o,{headers:{"Content-Type":"application/wasm"}})}var M=class{constructor(e,n){Object.assign(this,{settings:e,on:n,isReady:!1,restarts:0,
patience:8}),this.start(),setInterval(()=>this.beat(),1e3)}start(){this.isReady=
this.isFetching=!1,this.silentBeats=0,this.on.progress(0,"Getting ready\u2026"),
this.worker=new Worker(this.settings.parts.worker,{type:"module"}),this.worker.onerror=
({message:e})=>this.lost(e??"Its worker could not be loaded."),this.worker.onmessage=
({data:e})=>this.hear(e),this.worker.postMessage({settings:this.settings})}send(e,n){
this.worker.postMessage({message:e,file:n})}hear({frame:e,share:n,isReady:i,isFetching:o,
failure:s}){this.silentBeats=0,e?(this.restarts=0,this.on.frame(JSON.parse(e))):
s?this.lost(s):n?this.on.progress(n,"Getting ready\u2026"):o!==void 0?(this.isFetching=
o,this.on.progress(null,o&&"Getting one more part ready\u2026")):i&&!this.isReady&&
(this.isReady=!0,this.on.progress(null,!1),this.on.ready(),this.hasRun=!0)}beat(){
!this.isReady||document.hidden||(this.silentBeats++||this.worker.postMessage({}),
!(this.silentBeats<=this.patience*(this.isFetching?15:1))&&(this.patience*=2,this.
lost("It stopped answering.")))}lost(e){if(this.worker.terminate(),this.isReady=
!1,this.hasRun&&this.restarts++<3)return this.start();this.on.progress(null,!1),
this.on.failure(e)}};var Ie="The browser stopped the game, so it was started again from its last save\
.",Ne={label:"Try again",use:()=>location.reload()},de=t=>JSON.parse(document.getElementById(
t).textContent),ue=document.getElementById("unable"),he=Object.assign(document.createElement(
"label"),{className:"sh-starting"}),fe=ae(),pe={},je={send:De,layers:fe,facts:pe,
shelf:new A("app"),ownsAddress:!0,isDark(){}},E=ie(document.body,je,new AbortController().
signal),_e=new Promise(t=>addEventListener("DOMContentLoaded",t)),Ve=ce(()=>!k()).
catch(()=>{}),me=Promise.all([_e,Ve]).then(()=>de("settings")),ge=me.then(async({
parts:t})=>(await le(t.previews)).json()),S,$,C,U=[];function De(t,e){if(S?.isReady)
return S.send(t,e);t.type==="go"&&(U=[]),t.type==="act"?U.push([t,e]):"route"in t&&
Be(C=t.route),$&&W($)}async function Be(t){let e=t?await ge:{"":de("home")},n=b(
t)?t.replace("learn/","play/"):t;t===C&&!S?.hasRun&&ye({...e[n]??e["*"],route:t})}
function ye(t){fe.paint(t.paint),E.show(t)}function W(t){$=t,E.banner.show(`Pyth\
on could not start. ${t} ${ue.textContent}`,Ne)}async function Pe(){let{parts:t,
links:e,...n}=await me,i={};for(let[s,r]of Object.entries(t))i[s]=r.startsWith("\
data:")?r:new URL(r,location).href;navigator.serviceWorker?.controller||delete i.
snapshot,pe.links=e;let o={frame:ye,failure:W,ready:$e,progress:Ue};S=new M({...n,
parts:i},o),await ge}function $e(){E.startAfresh(C,U.splice(0)),C=void 0,S.hasRun?
E.banner.show(Ie):re()}function Ue(t,e){let n=document.createElement("progress");
t!==null&&t<1&&(n.value=t),he.replaceChildren(...e?[e,n]:[])}ue.remove();E.root.
append(he);E.hello();Pe().catch(t=>W(t.message));})();
