/* Written from widgets/web by `make bundles`. */
(()=>{var Ke="Your last move may not have reached the game. If it is missing, play it \
again.",Je="What you did last may not have been saved. If it is missing, do it a\
gain.";function oe(t){let e=t.filter(({type:s,action:n})=>s==="act"&&n!=="pick");
return e.some(({action:s})=>s==="move"||s==="typed")?Ke:e.length?Je:""}var N=class{#e=[];#t=0;#s="";constructor(e,s){
Object.assign(this,{root:e,key:`stonehenge-unanswered:${s}`});try{this.#s=sessionStorage.
getItem(this.key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=
++this.#t,this.#e.push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){
let n=s?1:this.#e.findIndex(({serial:i})=>i===e)+1;this.#s||=oe(this.#e.splice(0,
n).slice(0,-1)),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||oe(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var I=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var ie=new WeakSet;function ae(t,e){for(let s of t.querySelectorAll("[data-delib\
erate]"))if(s.contains(document.activeElement)&&document.activeElement!==e&&(s.tabIndex=
-1,s.focus({preventScroll:!0})),!ie.has(s)){ie.add(s);for(let n of s.querySelectorAll(
"button, a"))n.animate({pointerEvents:["none","none"]},500)}}var C=class{#e=new Map;#t=new WeakMap;constructor(e){this.asks=e}edit(e){this.#e.
set(e,null)}send(e,s){for(let n of e)this.#e.has(n)&&this.#e.set(n,s),this.#t.set(
n,n.value)}held(){for(let[n,i]of this.#e)(!n.isConnected||i&&!this.asks.has(i))&&
this.#e.delete(n);let e=document.activeElement,s=e?.matches("textarea, input:not\
([type=checkbox], [type=radio])");return new Set([...s?[e]:[],...this.#e.keys()])}clear(e){
let s=this.#e.has(e)?this.#t.get(e)??"":e.value;e.value.startsWith(s)&&e.setRangeText(
"",0,s.length),this.#t.delete(e)}};function re(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),i=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),o=s.closest(".sh-drawer, .sh-panels"),a=c=>getComputedStyle(c).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||o&&!i)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(a)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var Ye=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function ce(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,i=>i.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function le(t,e){let s=t.
contains(document.activeElement)?document.activeElement:null,n=s?.matches(":focu\
s-visible");if(e(),!s)return;let i=s.matches(".sh-choices, .sh-body");if(s===document.
activeElement&&!s.disabled&&!i)return;let o=Ye.map(a=>t.querySelector(a)).find(Boolean);
o.matches(".sh-body")&&(o.tabIndex=-1),o.focus({preventScroll:!n})}function de(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function ue(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0}),n&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function Qe(t){if(!t)return{};let e={};for(let{name:s,type:n,value:i,checked:o}of t.
elements)!s||n==="file"||n==="radio"&&!o||(e[s]=n==="checkbox"&&!o?"":i);return e}
var Xe=150,Ze=40;function he(t,{ask:e,drafts:s,warn:n,switchTheme:i}){let o,a;function c(){
let r=a;clearTimeout(o),o=a=null;let d=r?.closest("[data-change]");d&&l(r,d.dataset.
change,d===r?r.value:"")}function l(r,d,p="",w){c();let g=r.closest("form"),y=r.
closest("[data-at]")?.dataset.at??"",m={type:"act",action:d,value:p,at:y,form:Qe(
g)};s.send(g?.elements??[r],m),e(m,w)}function h(r){r.preventDefault();let d=r.target.
closest("form");d.dataset.submit&&d.reportValidity()&&l(d,d.dataset.submit)}t.addEventListener(
"click",r=>{let d=r.target.closest("button, a[href^='#']");if(!d)return;if(d.matches(
"a")){r.preventDefault(),r.stopPropagation(),c(),e({type:"go",route:d.getAttribute(
"href").slice(1)});return}if(r.detail===2&&!("repeat"in d.dataset))return r.preventDefault();
if(d.matches("form [type=submit]"))return h(r);d.dataset.speak&&de(d.dataset.speak),
d.dataset.copy&&ue(d.dataset.copy,d);let{move:p,pick:w,action:g,value:y}=d.dataset,
m=p??d.dataset.try;m!==void 0?l(d,"move",m):w!==void 0?l(d,"pick",w):g?l(d,g,y):
"themeSwitch"in d.dataset&&i()}),t.addEventListener("submit",h),t.addEventListener(
"keydown",r=>{let d=r.target.matches("form input:not([type=file])");r.key==="Ent\
er"&&d&&!r.isComposing&&h(r),r.key==="Escape"&&t.querySelector("[data-escape]")?.
click();let p=r.target.matches(":is(button, a):not([data-repeat])");r.key==="Ent\
er"&&r.repeat&&p&&r.preventDefault()}),t.addEventListener("input",({target:r})=>{
if(r.type!=="file"){if(a!==r&&c(),s.edit(r),a=r,r.matches("select, [type=checkbo\
x], [type=radio]"))return c();if(r.type==="range")return void(o??=setTimeout(c,Ze));
clearTimeout(o),o=setTimeout(c,Xe)}}),t.addEventListener("change",async({target:r})=>{
let d=r.dataset.upload&&r.files[0];d&&(d.size>Number(r.dataset.limit)?n(r.dataset.
tooLarge):l(r,r.dataset.upload,d.name,await d.arrayBuffer()),r.value="")})}function G({nodeName:t,dataset:e,name:s}){return t==="svg"?t:`${t}:${e?.key??e?.
own??e?.action??s??""}`}var fe=new WeakMap;function J(t,e,s){let n=new Map;for(let i of s){
let o=l=>[...l.querySelectorAll(i.localName)].filter(h=>K(h,l)===K(i,t)),[a,c]=[
i,t.contains(i)&&o(e)[o(t).indexOf(i)]];for(;c&&c!==e;[a,c]=[a.parentNode,c.parentNode])
!n.has(c)&&![...n.values()].includes(a)&&n.set(c,a)}ge(t,e,{held:s,pins:n})}var pe=new WeakMap;
function me(t,e){for(let s of t.querySelectorAll("svg[data-own]")){if(s.firstChild&&
pe.get(s)===s.dataset.own)continue;pe.set(s,s.dataset.own);let n=s.cloneNode();n.
innerHTML=e[s.dataset.own]??"",J(s,n,new Set)}}var K=(t,e)=>t===e?"":K(t.parentNode,
e)+G(t);function ge(t,e,s){let n=[...e.childNodes],i=n.map(l=>{let h=s.pins.get(
l);return h?.parentNode===t?h:void 0}),o=new Map;for(let l of t.childNodes){if(i.
includes(l))continue;let h=G(l);o.has(h)?o.get(h).push(l):o.set(h,[l])}let a=n.map(
(l,h)=>i[h]??o.get(G(l))?.shift());for(let l of o.values())l.forEach(h=>h.remove());
let c=t.firstChild;n.forEach((l,h)=>{let r=a[h],d=r??l.cloneNode(!0);d===c||i[h]?
c=d.nextSibling:t.insertBefore(d,c),r&&!fe.get(r)?.isEqualNode(l)&&et(r,l,s),fe.
set(d,l)})}function et(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;
return}let i=t.matches("input:not([type=file]), textarea, select")&&st(t,e,s.held.
has(t));for(let{name:o}of[...t.attributes])!e.hasAttribute(o)&&!tt(t,o)&&t.removeAttribute(
o);for(let{name:o,value:a}of e.attributes)t.getAttribute(o)!==a&&t.setAttribute(
o,a);"own"in t.dataset||ge(t,e,s);for(let[o,a]of Object.entries(i))t[o]!==a&&(t[o]=
a)}var tt=(t,e)=>e==="open"||e==="tabindex"&&t===document.activeElement;function st(t,e,s){
return t.matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.
checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}async function nt({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function ot({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var we=new WeakSet;function ye(t,e){if(!we.
has(t)){if(we.add(t),t.kind==="download")return nt(t);if(t.kind==="print")return ot(
t);e.change(t.changes)}}var b=(t,e=0)=>[t,e,.09],j=(...t)=>t.map((e,s)=>[e,s*.13,.7]),it={move:[b(220,.25)],
pop:[b(330)],drop:[b(196,.2)],flip:[b(520)],roll:[b(420),b(360,.08),b(300,.19)],
leave:[b(260)],on:j(523),right:j(523,784),wrong:[[147,0,.22]],over:j(392,330,262),
won:j(392,523,659,784,1047)},at=.07,x;function rt(t){if(navigator.userActivation?.
hasBeenActive!==!1){x??=new AudioContext,x.resume();for(let[e,s,n]of t){let i=x.
currentTime+s,o=new OscillatorNode(x,{type:"triangle",frequency:e}),a=new GainNode(
x,{gain:0});a.gain.setValueAtTime(0,i).linearRampToValueAtTime(at,i+.008),a.gain.
exponentialRampToValueAtTime(1e-4,i+n),o.connect(a).connect(x.destination),o.start(
i),o.stop(i+n)}}}var D=class{follow(e,s){let[n,i]=[this.cue,e?.dataset.sound],o=e===
this.table;if(Object.assign(this,{table:e,cue:i}),i===void 0||!o)return;let c=it[(n===
void 0?"on":i!==n&&i)||s[0]?.effect];c&&rt(c)}};var _=720,ct=1590,ve=30,lt=t=>`${100*t/_}%`,dt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function ke(t,[e,s],[n,i]){t.className="sh\
-ghost";let o={left:e-n/2,top:s-i/2,width:n,height:i};for(let[a,c]of Object.entries(
o))t.style[a]=lt(c);return t}var W=class{constructor(e){this.layers=e,this.sound=
new D,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
ct,ve*Math.round(e*devicePixelRatio/ve));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/_,0,0,s/_,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let s=Math.max(...e.map(({path:o})=>o.length)),
n={duration:Math.min(620,300+12*s),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:o,size:a,effect:c,path:l}of e){
let h=l.at(-1);c!=="leave"&&i.prepend(ke(this.background(h,a),h,a));let r=ke(document.
createElement("div"),h,a);r.innerHTML=o,i.append(r);let d=g=>g.map((y,m)=>`${100*
(y-h[m])/a[m]}%`),p=[l[0],...l.slice(l.length>1)].map(g=>d(g).join(" ")),w=r.animate(
{translate:p,...dt[c]},{...n,fill:"both"});w.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(w)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,i]){let o=this.pixels/_,a=document.createElement("canvas");Object.assign(
a,{width:n*o,height:i*o});let c=[(n/2-e)*o,(i/2-s)*o];return a.getContext("2d").
drawImage(this.layers.elements[0],...c),a}};var U="stonehenge:",ut=/^1:(value:)?/;function R(t,e){try{return t()??e}catch{return e}}var Se=t=>t.startsWith("2:tab-"),
q=t=>Se(t)?sessionStorage:localStorage,Ee=t=>U+(t.startsWith("2:")?"":"1:value:")+
t,Y=t=>t.slice(U.length).replace(ut,""),xe=t=>R(()=>q(t).getItem(Ee(t)),null),B=t=>R(
()=>JSON.parse(xe(`2:${t}`)),null),be=!1;function Oe(){be||navigator.storage?.persist?.().
catch(()=>{}),be=!0}var V=class{#e=new Map;constructor(e){this.shelf=e}get isFull(){
return this.#e.size>0}greeting(){let e=["localStorage","sessionStorage"].flatMap(
s=>R(()=>Object.entries(window[s]),[])).filter(([s])=>s.startsWith(U)).map(([s,n])=>[
Y(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),shelf:this.shelf}}change(e={}){
let s=Object.entries(e),n=s.every(([,o])=>o===null);for(let[o,a]of s)this.#e.set(
o,a),n&&R(()=>this.#t(o,a));let i=[...this.#e].sort((o,a)=>(o[1]===null)-(a[1]===
null));R(()=>i.forEach(([o,a])=>this.#t(o,a)))}#t(e,s){let n=Ee(e);s===null?q(e).
removeItem(n):q(e).setItem(n,s),this.#e.delete(e);let i=new StorageEvent("storag\
e",{key:n,storageArea:q(e)});dispatchEvent(Object.assign(i,{writer:this}))}follow(e,s){
let n=new Set,i,o=()=>{clearTimeout(i),i=null;let c=Object.fromEntries([...n].map(
l=>[l,xe(l)]));n.size&&!e.aborted&&s(c),n.clear()},a=({key:c,writer:l})=>{!c?.startsWith(
U)||l===this||Se(Y(c))||(n.add(Y(c)),i??=setTimeout(o,200))};return addEventListener(
"storage",a,{signal:e}),o}};var ht=5e3,Q="This browser will not save anything more: its storage is full, or \
blocked. Delete some saved games, or download what you want to keep.",Te=()=>location.
href.split("#")[0],Re=()=>`${new Date().toDateString()} ${new Date().getTimezoneOffset()}`,
X=t=>t.replace(/\?rules$/,""),A=()=>{try{return decodeURIComponent(location.hash.
slice(1))}catch{return location.hash.slice(1)}};function Ae(t,e,s){let{store:n,ownsAddress:i}=e,
[o,a]=[document.createElement("div"),document.createElement("div")],[c,l]=[new I,
new W(e.layers)];o.className=`sh-page tex2jax_ignore mathjax_ignore ${i?"sh-whol\
e":"sh-cell"}`,o.append(c.element,a),t.append(o);let h={},r=new N(o,n.shelf),d=new C(
r),p=null,w={},g;function y(u,f){let v={now:Date.now(),minutesEast:-new Date().getTimezoneOffset()};
g=Re(),e.send(Object.assign(u,v,{isFull:n.isFull}),f)}function m(u,f){He(),r.add(
u),u.type!=="hello"&&c.text!==Q&&c.show(""),u.type==="act"&&i&&Oe(),y(u,f)}function z(u=i?
A():null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in o.dataset};m({type:"\
hello",route:u,address:Te(),...f})}function Be(u,f=[]){r.forget(),z(u);for(let[v,
S]of f)m(v,S)}function T(){let u=o.querySelector(".sh-theme")&&B("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,v=["dark","light"].includes(u)?
u:f?"dark":"light";o.dataset.theme!==v&&(o.dataset.theme=v)}let H={focus:({selector:u})=>a.
querySelector(u)?.focus({preventScroll:!0}),clear:({selector:u})=>a.querySelectorAll(
u).forEach(f=>d.clear(f)),wipe:({selector:u})=>a.querySelectorAll(u).forEach(f=>f.
value=""),reveal:({selector:u,block:f="center"})=>a.querySelector(u)?.scrollIntoView(
{block:f}),top:()=>o.getBoundingClientRect().top<0&&o.scrollIntoView()},Fe={label:"\
Saved games",use:()=>m({type:"go",route:"saved"})};function Pe(u){let f=Object.assign(
document.createElement("template"),{innerHTML:u.html}),v=document.activeElement;
u.isAnswer&&r.settle(u),le(a,()=>{J(a,f.content,d.held());let k=a.querySelector(
"[data-own=canvases]");k&&l.element.parentNode!==k&&k.replaceChildren(l.element),
l.animate(u.motions),Object.assign(h,u.icons),me(a,h)}),ae(a,v);let S=!u.isPreview&&
r.takeWarning();S&&c.show(S,{label:"OK",use:()=>c.show("")});let M=n.isFull;for(let k of u.
requests)k.kind in H?H[k.kind](k):ye(k,n);M&&n.change(),n.isFull&&!S?c.show(Q,i&&
Fe):c.text===Q&&c.show(""),n.isFull!==M&&y({type:"stored"});let E=!u.isPreview&&
!("ready"in o.dataset);E&&T(),i&&$e(u,E),!E&&p!==null&&X(u.route)!==X(p)&&H.top(),
p=u.route,E&&(o.dataset.ready="")}function $e({route:u,title:f,answers:v},S){if(document.
title!==f&&(document.title=f),u===A()||r.has(w))return;let M=S||p===null||v&&v===
w.serial,E=u!==p&&u===X(p??""),k=M||E?"replaceState":u!==p&&"pushState";k&&history[k](
null,"",`${Te()}#${u}`)}function se(){document.hidden||(a.querySelector("[data-p\
ulse]")&&e.send({type:"pulse"}),g&&g!==Re()&&y({type:"stored"}))}ce(o,s),re(o),he(
o,{ask:m,drafts:d,warn:u=>c.show(u),switchTheme(){let u=o.dataset.theme==="dark"?
"light":"dark",f={"2:theme":JSON.stringify(u)};n.change(f),T(),y({type:"stored",
changes:f})}});let ze=()=>m(w={type:"go",route:A()});i&&addEventListener("hashch\
ange",ze,{signal:s}),document.addEventListener("visibilitychange",se,{signal:s});
let He=n.follow(s,u=>{T(),y({type:"stored",changes:u})}),Ge=setInterval(se,ht),ne=new ResizeObserver(
()=>l.fit(l.element.clientWidth)&&z());return ne.observe(l.element),s.addEventListener(
"abort",()=>(clearInterval(Ge),ne.disconnect())),T(),l.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:o,banner:c,hello:z,startAfresh:Be,show:Pe,paintTheme:T}}function Le(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let i of e)i.width=i.height=n;return s},paint(n){for(let[i,o]of n){let a=s[i];
for(let[c,l]of o)c==="set"?a[l[0]]=l[1]:a[c](...l)}}}}var F=document.querySelector("link[rel=manifest]")&&navigator.serviceWorker;function Me(){
F?.register("offline.js",{updateViaCache:"none"}).catch(()=>{})}async function Ne(t){
let e=F?.controller&&(await F.getRegistration())?.waiting;if(!e||!t())return;let s=!0;
F.addEventListener("controllerchange",()=>(s||t())&&location.reload()),e.postMessage(
"take over"),await new Promise(n=>setTimeout(n,1500)),s=!1}async function Ie(t,e=()=>{}){let s=await fetch(t);if(!s.ok)throw new Error(`A d\
ownload failed (${s.status}).`);let n=new TransformStream({transform:(o,a)=>(e(o.
length),a.enqueue(o))}),i=s.body.pipeThrough(n).pipeThrough(new DecompressionStream(
"gzip"));return new Response(i,{headers:{"Content-Type":"application/wasm"}})}var P=class{constructor(e,s){Object.assign(this,{settings:e,on:s,isReady:!1,restarts:0,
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
this.on.failure(e)}};var ft="The browser stopped the game, so it was started again from its last save\
.",pt={label:"Try again",use:()=>location.reload()},Ce=t=>JSON.parse(document.getElementById(
t).textContent),je=document.getElementById("unable"),De=Object.assign(document.createElement(
"label"),{className:"sh-starting"}),_e=Le(),We={},mt={send:yt,layers:_e,facts:We,
store:new V("app"),ownsAddress:!0,isDark(){}},O=Ae(document.body,mt,new AbortController().
signal),gt=new Promise(t=>addEventListener("DOMContentLoaded",t)),wt=Ne(()=>!A()).
catch(()=>{}),qe=Promise.all([gt,wt]).then(()=>Ce("settings")),Ue=qe.then(async({
parts:t})=>(await Ie(t.previews)).json()),L,Z,$,ee=[];function yt(t,e){if(L?.isReady)
return L.send(t,e);t.type==="go"&&(ee=[]),t.type==="act"?ee.push([t,e]):"route"in
t&&vt($=t.route),Z&&te(Z)}async function vt(t){let e=t?await Ue:{"":Ce("home")},
s=B(t)?t.replace("learn/","play/"):t;t===$&&!L?.hasRun&&Ve({...e[s]??e["*"],route:t})}
function Ve(t){_e.paint(t.paint),O.show(t)}function te(t){Z=t,O.banner.show(`Pyt\
hon could not start. ${t} ${je.textContent}`,pt)}async function kt(){let{parts:t,
links:e,...s}=await qe,n={};for(let[o,a]of Object.entries(t))n[o]=a.startsWith("\
data:")?a:new URL(a,location).href;navigator.serviceWorker?.controller||delete n.
snapshot,We.links=e;let i={frame:Ve,failure:te,ready:bt,progress:St};L=new P({...s,
parts:n},i),await Ue}function bt(){O.startAfresh($,ee.splice(0)),$=void 0,L.hasRun?
O.banner.show(ft):Me()}function St(t,e){let s=document.createElement("progress");
t!==null&&t<1&&(s.value=t),De.replaceChildren(...e?[e,s]:[])}je.remove();O.root.
append(De);O.hello();kt().catch(t=>te(t.message));})();
