/* Written from widgets/web by `make bundles`. */
(()=>{var Fe="Your last move may not have reached the game. If it is missing, play it \
again.",Ge="What you did last may not have been saved. If it is missing, do it a\
gain.";function oe(t){let e=t.filter(({type:s,action:n})=>s==="act"&&n!=="pick");
return e.some(({action:s})=>s==="move"||s==="typed")?Fe:e.length?Ge:""}var M=class{#e=[];#t=0;#s="";constructor(e,s){
Object.assign(this,{root:e,key:`stonehenge:1:unanswered:${s}`});try{this.#s=sessionStorage.
getItem(this.key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=
++this.#t,this.#e.push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){
let n=s?1:this.#e.findIndex(({serial:i})=>i===e)+1;this.#s||=oe(this.#e.splice(0,
n).slice(0,-1)),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||oe(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var R=class{constructor(){this.element=document.createElement("div"),this.element.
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
ils *)"),o=s.closest(".sh-drawer, .sh-panels"),a=h=>getComputedStyle(h).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||o&&!i)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(a)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var ze=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function ce(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,i=>i.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function le(t,e){let s=t.
contains(document.activeElement)?document.activeElement:null,n=s?.matches(":focu\
s-visible");if(e(),!s)return;let i=s.matches(".sh-choices, .sh-body");if(s===document.
activeElement&&!s.disabled&&!i)return;let o=ze.map(a=>t.querySelector(a)).find(Boolean);
o.matches(".sh-body")&&(o.tabIndex=-1),o.focus({preventScroll:!n})}function de(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function he(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0}),n&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function Ke(t){if(!t)return{};let e={};for(let{name:s,type:n,value:i,checked:o}of t.
elements)!s||n==="file"||n==="radio"&&!o||(e[s]=n==="checkbox"&&!o?"":i);return e}
var Je=150,Ye=40;function ue(t,{ask:e,drafts:s,warn:n,switchTheme:i}){let o,a;function h(){
let r=a;clearTimeout(o),o=a=null;let l=r?.closest("[data-change]");l&&c(r,l.dataset.
change,l===r?r.value:"")}function c(r,l,p="",g){h();let m=r.closest("form"),S=r.
closest("[data-at]")?.dataset.at??"",y={type:"act",action:l,value:p,at:S,form:Ke(
m)};s.send(m?.elements??[r],y),e(y,g)}function u(r){r.preventDefault();let l=r.target.
closest("form");l.dataset.submit&&l.reportValidity()&&c(l,l.dataset.submit)}t.addEventListener(
"click",r=>{let l=r.target.closest("button, a[href^='#']");if(!l)return;if(l.matches(
"a")){r.preventDefault(),r.stopPropagation(),h(),e({type:"go",route:l.getAttribute(
"href").slice(1)});return}if(r.detail===2&&!("repeat"in l.dataset))return r.preventDefault();
if(l.matches("form [type=submit]"))return u(r);l.dataset.speak&&de(l.dataset.speak),
l.dataset.copy&&he(l.dataset.copy,l);let{move:p,pick:g,action:m,value:S}=l.dataset,
y=p??l.dataset.try;y!==void 0?c(l,"move",y):g!==void 0?c(l,"pick",g):m?c(l,m,S):
"themeSwitch"in l.dataset&&i()}),t.addEventListener("submit",u),t.addEventListener(
"keydown",r=>{let l=r.target.matches("form input:not([type=file])");r.key==="Ent\
er"&&l&&!r.isComposing&&u(r),r.key==="Escape"&&t.querySelector("[data-escape]")?.
click();let p=r.target.matches(":is(button, a):not([data-repeat])");r.key==="Ent\
er"&&r.repeat&&p&&r.preventDefault()}),t.addEventListener("input",({target:r})=>{
if(r.type!=="file"){if(a!==r&&h(),s.edit(r),a=r,r.matches("select, [type=checkbo\
x], [type=radio]"))return h();if(r.type==="range")return void(o??=setTimeout(h,Ye));
clearTimeout(o),o=setTimeout(h,Je)}}),t.addEventListener("change",async({target:r})=>{
let l=r.dataset.upload&&r.files[0];l&&(l.size>Number(r.dataset.limit)?n(r.dataset.
tooLarge):c(r,r.dataset.upload,l.name,await l.arrayBuffer()),r.value="")})}function q({nodeName:t,dataset:e,name:s}){return t==="svg"?t:`${t}:${e?.key??e?.
own??e?.action??s??""}`}var fe=new WeakMap;function G(t,e,s){let n=new Map;for(let i of s){
let o=c=>[...c.querySelectorAll(i.localName)].filter(u=>F(u,c)===F(i,t)),[a,h]=[
i,t.contains(i)&&o(e)[o(t).indexOf(i)]];for(;h&&h!==e;[a,h]=[a.parentNode,h.parentNode])
!n.has(h)&&![...n.values()].includes(a)&&n.set(h,a)}ge(t,e,{held:s,pins:n})}var pe=new WeakMap;
function me(t,e){for(let s of t.querySelectorAll("svg[data-own]")){if(s.firstChild&&
pe.get(s)===s.dataset.own)continue;pe.set(s,s.dataset.own);let n=s.cloneNode();n.
innerHTML=e[s.dataset.own]??"",G(s,n,new Set)}}var F=(t,e)=>t===e?"":F(t.parentNode,
e)+q(t);function ge(t,e,s){let n=[...e.childNodes],i=n.map(c=>{let u=s.pins.get(
c);return u?.parentNode===t?u:void 0}),o=new Map;for(let c of t.childNodes){if(i.
includes(c))continue;let u=q(c);o.has(u)?o.get(u).push(c):o.set(u,[c])}let a=n.map(
(c,u)=>i[u]??o.get(q(c))?.shift());for(let c of o.values())c.forEach(u=>u.remove());
let h=t.firstChild;n.forEach((c,u)=>{let r=a[u],l=r??c.cloneNode(!0);l===h||i[u]?
h=l.nextSibling:t.insertBefore(l,h),r&&!fe.get(r)?.isEqualNode(c)&&Qe(r,c,s),fe.
set(l,c)})}function Qe(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;
return}let i=t.matches("input:not([type=file]), textarea, select")&&Ze(t,e,s.held.
has(t));for(let{name:o}of[...t.attributes])!e.hasAttribute(o)&&!Xe(t,o)&&t.removeAttribute(
o);for(let{name:o,value:a}of e.attributes)t.getAttribute(o)!==a&&t.setAttribute(
o,a);"own"in t.dataset||ge(t,e,s);for(let[o,a]of Object.entries(i))t[o]!==a&&(t[o]=
a)}var Xe=(t,e)=>e==="open"||e==="tabindex"&&t===document.activeElement;function Ze(t,e,s){
return t.matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.
checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}var x="stonehenge:1:value:",we="stonehenge:1:game:";function K(t,e){try{return t()??e}catch{return e}}var J=(t,e)=>K(()=>Object.keys(
window[t]),[]).filter(s=>s.startsWith(e)),z=(t,e)=>K(()=>JSON.parse(window[t].getItem(
e)),{}),ye=!1;function ke(){ye||navigator.storage?.persist?.().catch(()=>{}),ye=
!0}var O=t=>K(()=>localStorage.getItem(x+t),null);function be(t,e,s){if(e===O(t))
return;let n=x+t;e===null?localStorage.removeItem(n):localStorage.setItem(n,e);let i=new StorageEvent(
"storage",{key:n,newValue:e,storageArea:localStorage});dispatchEvent(Object.assign(
i,{writer:s}))}function Ee(t,e){let s=({key:n,newValue:i,storageArea:o,writer:a})=>{
n?.startsWith(x)&&o===localStorage&&e(n.slice(x.length),i,a)};addEventListener("\
storage",s,{signal:t})}function et(){let t=J("localStorage",x).map(e=>e.slice(x.
length));return Object.fromEntries(t.map(e=>[e,O(e)]))}var ve=0,tt=()=>ve=Math.max(
Date.now(),ve+1);function _(t){return J("localStorage",t).map(e=>({...z("localSt\
orage",e),slot:e})).filter(e=>typeof e.text=="string").sort((e,s)=>s.time-e.time)}
var j=class{constructor(e){this.prefix=`${we}${e}:`,this.inHand={};for(let s of _(
this.prefix))this.inHand[this.gameIn(s.slot)]??=s;for(let s of J("sessionStorage",
this.prefix))this.inHand[s.slice(this.prefix.length)]=z("sessionStorage",s)}greeting(){
return{stored:{...et(),saves:this.listing()},shelved:this.records(),minutesEast:-new Date().
getTimezoneOffset()}}follow(e,s){let n,i=({key:o})=>{o?.startsWith(this.prefix)&&
(clearTimeout(n),n=setTimeout(()=>e.aborted||s(this.listing()),1e3))};addEventListener(
"storage",i,{signal:e})}listing(){let e=_(this.prefix).map(({slot:s,text:n,time:i,
isUnderWay:o})=>({game:this.gameIn(s),text:n,time:i,isUnderWay:o}));return JSON.
stringify(e)}gameIn(e){return e.slice(this.prefix.length).split(":")[0]}records(){
return Object.fromEntries(Object.entries(this.inHand).map(([e,{text:s}])=>[e,s]))}saved(e){
return _(`${this.prefix}${e}:`)}save(e){if(e.kind==="reshelve")return this.putBack(
e);let{game:s,text:n,isNew:i,isUnderWay:o}=e,a=i?this.saved(s).find(u=>u.text===
n):this.inHand[s],h=a&&z("localStorage",a.slot).text===a.text,c=h?a.slot:this.newSlot(
s);localStorage.setItem(c,JSON.stringify({text:n,time:tt(),isUnderWay:o})),this.
hold(s,{slot:c,text:n}),!h&&(Se(this.saved(s),12,c),Se(_(we),120,c))}remove({game:e,
text:s}){for(let n of this.saved(e))n.text===s&&localStorage.removeItem(n.slot);
this.inHand[e]?.text===s&&(delete this.inHand[e],sessionStorage.removeItem(this.
prefix+e))}putBack({game:e,text:s,time:n,isUnderWay:i}){let o=this.newSlot(e);localStorage.
setItem(o,JSON.stringify({text:s,time:n,isUnderWay:i})),this.inHand[e]||this.hold(
e,{slot:o,text:s})}newSlot(e){return`${this.prefix}${e}:${Date.now()}-${Math.random()}`}hold(e,s){
this.inHand[e]=s,sessionStorage.setItem(this.prefix+e,JSON.stringify(s))}};function Se(t,e,s){
let n=i=>+(i.slot===s||!!i.isUnderWay);t.sort((i,o)=>n(o)-n(i));for(let i of t.slice(
e))localStorage.removeItem(i.slot)}var st="This browser will not save anything. Download what you want to keep.";async function nt({
name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).blob());Object.assign(
document.createElement("a"),{href:s,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(
s),6e4)}function ot({html:t}){document.querySelector("iframe.sh-printer")?.remove();
let e=Object.assign(document.createElement("iframe"),{className:"sh-printer"});e.
setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.print(),e.srcdoc=
t,document.body.append(e)}var xe=new WeakSet;function Y(t,e,s){if(!xe.has(t)){if(xe.
add(t),t.kind==="download")return nt(t);if(t.kind==="print")return ot(t);try{t.kind===
"set"?be(t.key,t.text,e):t.kind==="unshelve"?e.remove(t):e.save(t)}catch{s.show(
st)}}}var k=(t,e=0)=>[t,e,.09],V=(...t)=>t.map((e,s)=>[e,s*.13,.7]),it={move:[k(220,.25)],
pop:[k(330)],drop:[k(196,.2)],flip:[k(520)],roll:[k(420),k(360,.08),k(300,.19)],
leave:[k(260)],on:V(523),right:V(523,784),wrong:[[147,0,.22]],over:V(392,330,262),
won:V(392,523,659,784,1047)},at=.07,T;function rt(t){if(navigator.userActivation?.
hasBeenActive!==!1){T??=new AudioContext,T.resume();for(let[e,s,n]of t){let i=T.
currentTime+s,o=new OscillatorNode(T,{type:"triangle",frequency:e}),a=new GainNode(
T,{gain:0});a.gain.setValueAtTime(0,i).linearRampToValueAtTime(at,i+.008),a.gain.
exponentialRampToValueAtTime(1e-4,i+n),o.connect(a).connect(T.destination),o.start(
i),o.stop(i+n)}}}var D=class{follow(e,s){let[n,i]=[this.cue,e?.dataset.sound],o=e===
this.table;if(Object.assign(this,{table:e,cue:i}),i===void 0||!o)return;let h=it[(n===
void 0?"on":i!==n&&i)||s[0]?.effect];h&&rt(h)}};var W=720,ct=1590,Oe=30,lt=t=>`${100*t/W}%`,dt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Te(t,[e,s],[n,i]){t.className="sh\
-ghost";let o={left:e-n/2,top:s-i/2,width:n,height:i};for(let[a,h]of Object.entries(
o))t.style[a]=lt(h);return t}var B=class{constructor(e){this.layers=e,this.sound=
new D,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
ct,Oe*Math.round(e*devicePixelRatio/Oe));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/W,0,0,s/W,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let s=Math.max(...e.map(({path:o})=>o.length)),
n={duration:Math.min(620,300+12*s),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:o,size:a,effect:h,path:c}of e){
let u=c.at(-1);h!=="leave"&&i.prepend(Te(this.background(u,a),u,a));let r=Te(document.
createElement("div"),u,a);r.innerHTML=o,i.append(r);let l=m=>m.map((S,y)=>`${100*
(S-u[y])/a[y]}%`),p=[c[0],...c.slice(c.length>1)].map(m=>l(m).join(" ")),g=r.animate(
{translate:p,...dt[h]},{...n,fill:"both"});g.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(g)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,i]){let o=this.pixels/W,a=document.createElement("canvas");Object.assign(
a,{width:n*o,height:i*o});let h=[(n/2-e)*o,(i/2-s)*o];return a.getContext("2d").
drawImage(this.layers.elements[0],...h),a}};var ht=5e3,Ae=()=>location.href.split("#")[0],Q=t=>t.replace(/\?rules$/,""),I=()=>{
try{return decodeURIComponent(location.hash.slice(1))}catch{return location.hash.
slice(1)}};function Ie(t,e,s){let{shelf:n,ownsAddress:i}=e,[o,a]=[document.createElement(
"div"),document.createElement("div")],[h,c]=[new R,new B(e.layers)];o.className=
`sh-page tex2jax_ignore mathjax_ignore ${i?"sh-whole":"sh-cell"}`,o.append(h.element,
a),t.append(o);let u={},r=new M(o,n.prefix),l=new C(r),p=null,g={};function m(d,f){
r.add(d),d.type!=="hello"&&h.show(""),d.type==="act"&&i&&ke(),e.send(d,f)}function S(d=i?
I():null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in o.dataset};m({type:"\
hello",route:d,address:Ae(),...f})}function y(d,f=[]){r.forget(),S(d);for(let[w,
b]of f)m(w,b)}function L(){let d=o.querySelector(".sh-theme")&&O("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,w=d||(f?"dark":"light");o.dataset.
theme!==w&&(o.dataset.theme=w)}let H={focus:({selector:d})=>a.querySelector(d)?.
focus({preventScroll:!0}),clear:({selector:d})=>a.querySelectorAll(d).forEach(f=>l.
clear(f)),wipe:({selector:d})=>a.querySelectorAll(d).forEach(f=>f.value=""),reveal:({
selector:d,block:f="center"})=>a.querySelector(d)?.scrollIntoView({block:f}),top:()=>o.
getBoundingClientRect().top<0&&o.scrollIntoView()};function Pe(d){let f=Object.assign(
document.createElement("template"),{innerHTML:d.html}),w=document.activeElement;
d.isAnswer&&r.settle(d),le(a,()=>{G(a,f.content,l.held());let v=a.querySelector(
"[data-own=canvases]");v&&c.element.parentNode!==v&&v.replaceChildren(c.element),
c.animate(d.motions),Object.assign(u,d.icons),me(a,u)}),ae(a,w);let b=!d.isPreview&&
r.takeWarning();b&&h.show(b,{label:"OK",use:()=>h.show("")});for(let v of d.requests)
v.kind in H?H[v.kind](v):Y(v,n,h);let E=!d.isPreview&&!("ready"in o.dataset);E&&
L(),i&&$e(d,E),!E&&p!==null&&Q(d.route)!==Q(p)&&H.top(),p=d.route,E&&(o.dataset.
ready="")}function $e({route:d,title:f,answers:w},b){if(document.title!==f&&(document.
title=f),d===I()||r.has(g))return;let E=b||p===null||w&&w===g.serial,v=d!==p&&d===
Q(p??""),ne=E||v?"replaceState":d!==p&&"pushState";ne&&history[ne](null,"",`${Ae()}\
#${d}`)}function te(){!document.hidden&&a.querySelector("[data-pulse]")&&e.send(
{type:"pulse"})}ce(o,s),re(o),ue(o,{ask:m,drafts:l,warn:d=>h.show(d),switchTheme(){
let d=o.dataset.theme==="dark"?"light":"dark";Y({kind:"set",key:"theme",text:d},
n,h)}});let He=()=>m(g={type:"go",route:I()});i&&addEventListener("hashchange",He,
{signal:s}),document.addEventListener("visibilitychange",te,{signal:s}),Ee(s,(d,f,w)=>{
d==="theme"&&L(),w!==n&&e.send({type:"stored",key:d,text:f})}),n.follow(s,d=>e.send(
{type:"stored",key:"saves",text:d}));let qe=setInterval(te,ht),se=new ResizeObserver(
()=>c.fit(c.element.clientWidth)&&S());return se.observe(c.element),s.addEventListener(
"abort",()=>(clearInterval(qe),se.disconnect())),L(),c.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:o,banner:h,hello:S,startAfresh:y,show:Pe,paintTheme:L}}function Ne(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let i of e)i.width=i.height=n;return s},paint(n){for(let[i,o]of n){let a=s[i];
for(let[h,c]of o)h==="set"?a[c[0]]=c[1]:a[h](...c)}}}}var U=document.querySelector("link[rel=manifest]")&&navigator.serviceWorker;function Le(){
U?.register("offline.js",{updateViaCache:"none"}).catch(()=>{})}async function Me(t){
let e=U?.controller&&(await U.getRegistration())?.waiting;if(!e||!t())return;let s=!0;
U.addEventListener("controllerchange",()=>(s||t())&&location.reload()),e.postMessage(
"take over"),await new Promise(n=>setTimeout(n,1500)),s=!1}async function Re(t,e=()=>{}){let s=await fetch(t);if(!s.ok)throw new Error(`A d\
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
this.on.failure(e)}};var ut="The browser stopped the game, so it was started again from its last save\
.",ft={label:"Try again",use:()=>location.reload()},Ce=t=>JSON.parse(document.getElementById(
t).textContent),_e=document.getElementById("unable"),je=Object.assign(document.createElement(
"label"),{className:"sh-starting"}),Ve=Ne(),De={},pt={send:wt,layers:Ve,facts:De,
shelf:new j("app"),ownsAddress:!0,isDark(){}},A=Ie(document.body,pt,new AbortController().
signal),mt=new Promise(t=>addEventListener("DOMContentLoaded",t)),gt=Me(()=>!I()).
catch(()=>{}),We=Promise.all([mt,gt]).then(()=>Ce("settings")),Be=We.then(async({
parts:t})=>(await Re(t.previews)).json()),N,X,$,Z=[];function wt(t,e){if(N?.isReady)
return N.send(t,e);t.type==="go"&&(Z=[]),t.type==="act"?Z.push([t,e]):"route"in t&&
yt($=t.route),X&&ee(X)}async function yt(t){let e=t?await Be:{"":Ce("home")},s=O(
t)?t.replace("learn/","play/"):t;t===$&&!N?.hasRun&&Ue({...e[s]??e["*"],route:t})}
function Ue(t){Ve.paint(t.paint),A.show(t)}function ee(t){X=t,A.banner.show(`Pyt\
hon could not start. ${t} ${_e.textContent}`,ft)}async function vt(){let{parts:t,
links:e,...s}=await We,n={};for(let[o,a]of Object.entries(t))n[o]=a.startsWith("\
data:")?a:new URL(a,location).href;navigator.serviceWorker?.controller||delete n.
snapshot,De.links=e;let i={frame:Ue,failure:ee,ready:St,progress:kt};N=new P({...s,
parts:n},i),await Be}function St(){A.startAfresh($,Z.splice(0)),$=void 0,N.hasRun?
A.banner.show(ut):Le()}function kt(t,e){let s=document.createElement("progress");
t!==null&&t<1&&(s.value=t),je.replaceChildren(...e?[e,s]:[])}_e.remove();A.root.
append(je);A.hello();vt().catch(t=>ee(t.message));})();
