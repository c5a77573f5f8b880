/* Written from widgets/web by `make bundles`. */
var $e="Your last move may not have reached the game. If it is missing, play it \
again.",Ve="What you did last may not have been saved. If it is missing, do it a\
gain.";function X(s){let e=s.filter(({type:t,action:n})=>t==="act"&&n!=="pick");
return e.some(({action:t})=>t==="move"||t==="typed")?$e:e.length?Ve:""}var I=class{#e=[];#t=0;#s="";constructor(e,t){
Object.assign(this,{root:e,key:`stonehenge:1:unanswered:${t}`});try{this.#s=sessionStorage.
getItem(this.key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=
++this.#t,this.#e.push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:t}){
let n=t?1:this.#e.findIndex(({serial:i})=>i===e)+1;this.#s||=X(this.#e.splice(0,
n).slice(0,-1)),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||X(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var N=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,t){if(this.
text===e||(this.element.textContent=this.text=e,!t))return;let n=Object.assign(document.
createElement("button"),{textContent:t.label});n.onclick=()=>t.use(n),this.element.
append(n)}};var Z=new WeakSet;function ee(s,e){for(let t of s.querySelectorAll("[data-delibe\
rate]"))if(t.contains(document.activeElement)&&document.activeElement!==e&&(t.tabIndex=
-1,t.focus({preventScroll:!0})),!Z.has(t)){Z.add(t);for(let n of t.querySelectorAll(
"button, a"))n.animate({pointerEvents:["none","none"]},500)}}var L=class{#e=new Map;#t=new WeakMap;constructor(e){this.asks=e}edit(e){this.#e.
set(e,null)}send(e,t){for(let n of e)this.#e.has(n)&&this.#e.set(n,t),this.#t.set(
n,n.value)}held(){for(let[n,i]of this.#e)(!n.isConnected||i&&!this.asks.has(i))&&
this.#e.delete(n);let e=document.activeElement,t=e?.matches("textarea, input:not\
([type=checkbox], [type=radio])");return new Set([...t?[e]:[],...this.#e.keys()])}clear(e){
let t=this.#e.has(e)?this.#t.get(e)??"":e.value;e.value.startsWith(t)&&e.setRangeText(
"",0,t.length),this.#t.delete(e)}};function te(s){function e(t){for(let n of s.querySelectorAll("[data-opens][open]"))
n.open=n===t}s.addEventListener("click",({target:t})=>{let n=t.closest("[data-op\
ens]"),i=t.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),o=t.closest(".sh-drawer, .sh-panels"),r=c=>getComputedStyle(c).position===
"absolute";if(n)e(n);else{if(!s.querySelector("[data-opens][open]")||o&&!i)return;
[...s.querySelectorAll(".sh-drawer, .sh-panels")].some(r)&&e()}}),s.addEventListener(
"keydown",({key:t})=>{t==="Escape"&&(s.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var Pe=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function se(s,e){s.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])s.addEventListener(n,i=>i.stopPropagation());let t=({
target:n})=>{n instanceof Element&&s.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",t,{capture:!0,signal:e})}function ne(s,e){let t=s.
contains(document.activeElement)?document.activeElement:null,n=t?.matches(":focu\
s-visible");if(e(),!t)return;let i=t.matches(".sh-choices, .sh-body");if(t===document.
activeElement&&!t.disabled&&!i)return;let o=Pe.map(r=>s.querySelector(r)).find(Boolean);
o.matches(".sh-body")&&(o.tabIndex=-1),o.focus({preventScroll:!n})}function oe(s){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(s),{lang:"en-GB"})))}function ie(s,e){
let t=Object.assign(document.createElement("textarea"),{value:s,readOnly:!0});t.
className="sh-unseen",e.after(t),t.select();let n=document.execCommand("copy");t.
remove(),e.focus({preventScroll:!0}),n&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function Ue(s){if(!s)return{};let e={};for(let{name:t,type:n,value:i,checked:o}of s.
elements)!t||n==="file"||n==="radio"&&!o||(e[t]=n==="checkbox"&&!o?"":i);return e}
var We=150,He=40;function re(s,{ask:e,drafts:t,warn:n,switchTheme:i}){let o,r;function c(){
let a=r;clearTimeout(o),o=r=null;let d=a?.closest("[data-change]");d&&l(a,d.dataset.
change,d===a?a.value:"")}function l(a,d,m="",f){c();let g=a.closest("form"),y=a.
closest("[data-at]")?.dataset.at??"",v={type:"act",action:d,value:m,at:y,form:Ue(
g)};t.send(g?.elements??[a],v),e(v,f)}function h(a){a.preventDefault();let d=a.target.
closest("form");d.dataset.submit&&d.reportValidity()&&l(d,d.dataset.submit)}s.addEventListener(
"click",a=>{let d=a.target.closest("button, a[href^='#']");if(!d)return;if(d.matches(
"a")){a.preventDefault(),a.stopPropagation(),c(),e({type:"go",route:d.getAttribute(
"href").slice(1)});return}if(a.detail===2&&!("repeat"in d.dataset))return a.preventDefault();
if(d.matches("form [type=submit]"))return h(a);d.dataset.speak&&oe(d.dataset.speak),
d.dataset.copy&&ie(d.dataset.copy,d);let{move:m,pick:f,action:g,value:y}=d.dataset,
v=m??d.dataset.try;v!==void 0?l(d,"move",v):f!==void 0?l(d,"pick",f):g?l(d,g,y):
"themeSwitch"in d.dataset&&i()}),s.addEventListener("submit",h),s.addEventListener(
"keydown",a=>{let d=a.target.matches("form input:not([type=file])");a.key==="Ent\
er"&&d&&!a.isComposing&&h(a),a.key==="Escape"&&s.querySelector("[data-escape]")?.
click();let m=a.target.matches(":is(button, a):not([data-repeat])");a.key==="Ent\
er"&&a.repeat&&m&&a.preventDefault()}),s.addEventListener("input",({target:a})=>{
if(a.type!=="file"){if(r!==a&&c(),t.edit(a),r=a,a.matches("select, [type=checkbo\
x], [type=radio]"))return c();if(a.type==="range")return void(o??=setTimeout(c,He));
clearTimeout(o),o=setTimeout(c,We)}}),s.addEventListener("change",async({target:a})=>{
let d=a.dataset.upload&&a.files[0];d&&(d.size>Number(a.dataset.limit)?n(a.dataset.
tooLarge):l(a,a.dataset.upload,d.name,await d.arrayBuffer()),a.value="")})}function U({nodeName:s,dataset:e,name:t}){return`${s}:${e?.key??e?.own??e?.action??
t??""}`}var ae=new WeakMap;function ce(s,e,t){let n=new Map;for(let i of t){let o=l=>[
...l.querySelectorAll(i.localName)].filter(h=>W(h,l)===W(i,s)),[r,c]=[i,s.contains(
i)&&o(e)[o(s).indexOf(i)]];for(;c&&c!==e;[r,c]=[r.parentNode,c.parentNode])!n.has(
c)&&![...n.values()].includes(r)&&n.set(c,r)}le(s,e,{held:t,pins:n})}var W=(s,e)=>s===
e?"":W(s.parentNode,e)+U(s);function le(s,e,t){let n=[...e.childNodes],i=n.map(l=>{
let h=t.pins.get(l);return h?.parentNode===s?h:void 0}),o=new Map;for(let l of s.
childNodes){if(i.includes(l))continue;let h=U(l);o.has(h)?o.get(h).push(l):o.set(
h,[l])}let r=n.map((l,h)=>i[h]??o.get(U(l))?.shift());for(let l of o.values())l.
forEach(h=>h.remove());let c=s.firstChild;n.forEach((l,h)=>{let a=r[h],d=a??l.cloneNode(
!0);d===c||i[h]?c=d.nextSibling:s.insertBefore(d,c),a&&!ae.get(a)?.isEqualNode(l)&&
Be(a,l,t),ae.set(d,l)})}function Be(s,e,t){if(s.nodeType!==Node.ELEMENT_NODE){s.
nodeValue=e.nodeValue;return}let i=s.matches("input:not([type=file]), textarea, \
select")&&Fe(s,e,t.held.has(s));for(let{name:o}of[...s.attributes])!e.hasAttribute(
o)&&!qe(s,o)&&s.removeAttribute(o);for(let{name:o,value:r}of e.attributes)s.getAttribute(
o)!==r&&s.setAttribute(o,r);"own"in s.dataset||le(s,e,t);for(let[o,r]of Object.entries(
i))s[o]!==r&&(s[o]=r)}var qe=(s,e)=>e==="open"||e==="tabindex"&&s===document.activeElement;
function Fe(s,e,t){return s.matches("select")?{value:(t?s:e).value}:s.matches("[\
type=checkbox], [type=radio]")?{checked:!t&&s.defaultChecked!==e.defaultChecked?
e.defaultChecked:s.checked}:{value:!t&&s.defaultValue!==e.defaultValue?e.defaultValue:
s.value}}var x="stonehenge:1:value:",de="stonehenge:1:game:";function B(s,e){try{return s()??e}catch{return e}}var q=(s,e)=>B(()=>Object.keys(
window[s]),[]).filter(t=>t.startsWith(e)),H=(s,e)=>B(()=>JSON.parse(window[s].getItem(
e)),{}),ue=!1;function fe(){ue||navigator.storage?.persist?.().catch(()=>{}),ue=
!0}var M=s=>B(()=>localStorage.getItem(x+s),null);function pe(s,e,t){if(e===M(s))
return;let n=x+s;e===null?localStorage.removeItem(n):localStorage.setItem(n,e);let i=new StorageEvent(
"storage",{key:n,newValue:e,storageArea:localStorage});dispatchEvent(Object.assign(
i,{writer:t}))}function me(s,e){let t=({key:n,newValue:i,storageArea:o,writer:r})=>{
n?.startsWith(x)&&o===localStorage&&e(n.slice(x.length),i,r)};addEventListener("\
storage",t,{signal:s})}function Ke(){let s=q("localStorage",x).map(e=>e.slice(x.
length));return Object.fromEntries(s.map(e=>[e,M(e)]))}function _(s){return q("l\
ocalStorage",s).map(e=>({...H("localStorage",e),slot:e})).filter(e=>typeof e.text==
"string").sort((e,t)=>t.time-e.time)}var C=class{constructor(e){this.prefix=`${de}${e}\
:`,this.inHand={};for(let t of _(this.prefix))this.inHand[this.gameIn(t.slot)]??=
t;for(let t of q("sessionStorage",this.prefix))this.inHand[t.slice(this.prefix.length)]=
H("sessionStorage",t)}greeting(){return{stored:{...Ke(),saves:this.listing()},shelved:this.
records(),minutesEast:-new Date().getTimezoneOffset()}}follow(e,t){let n,i=({key:o})=>{
o?.startsWith(this.prefix)&&(clearTimeout(n),n=setTimeout(()=>e.aborted||t(this.
listing()),1e3))};addEventListener("storage",i,{signal:e})}listing(){let e=_(this.
prefix).map(({slot:t,text:n,time:i,isUnderWay:o})=>({game:this.gameIn(t),text:n,
time:i,isUnderWay:o}));return JSON.stringify(e)}gameIn(e){return e.slice(this.prefix.
length).split(":")[0]}records(){return Object.fromEntries(Object.entries(this.inHand).
map(([e,{text:t}])=>[e,t]))}saved(e){return _(`${this.prefix}${e}:`)}save(e){if(e.
kind==="reshelve")return this.putBack(e);let{game:t,text:n,isNew:i,isUnderWay:o}=e,
r=i?this.saved(t).find(h=>h.text===n):this.inHand[t],c=r&&H("localStorage",r.slot).
text===r.text,l=c?r.slot:this.newSlot(t);localStorage.setItem(l,JSON.stringify({
text:n,time:Date.now(),isUnderWay:o})),this.hold(t,{slot:l,text:n}),!c&&(he(this.
saved(t),12,l),he(_(de),120,l))}remove({game:e,text:t}){for(let n of this.saved(
e))n.text===t&&localStorage.removeItem(n.slot);this.inHand[e]?.text===t&&(delete this.
inHand[e],sessionStorage.removeItem(this.prefix+e))}putBack({game:e,text:t,time:n,
isUnderWay:i}){let o=this.newSlot(e);localStorage.setItem(o,JSON.stringify({text:t,
time:n,isUnderWay:i})),this.inHand[e]||this.hold(e,{slot:o,text:t})}newSlot(e){return`${this.
prefix}${e}:${Date.now()}-${Math.random()}`}hold(e,t){this.inHand[e]=t,sessionStorage.
setItem(this.prefix+e,JSON.stringify(t))}};function he(s,e,t){let n=i=>+(i.slot===
t||!!i.isUnderWay);s.sort((i,o)=>n(o)-n(i));for(let i of s.slice(e))localStorage.
removeItem(i.slot)}var ze="This browser will not save anything. Download what you want to keep.";async function Ge({
name:s,url:e}){let t=URL.createObjectURL(await(await fetch(e)).blob());Object.assign(
document.createElement("a"),{href:t,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(
t),6e4)}function Je({html:s}){document.querySelector("iframe.sh-printer")?.remove();
let e=Object.assign(document.createElement("iframe"),{className:"sh-printer"});e.
setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.print(),e.srcdoc=
s,document.body.append(e)}var ge=new WeakSet;function F(s,e,t){if(!ge.has(s)){if(ge.
add(s),s.kind==="download")return Ge(s);if(s.kind==="print")return Je(s);try{s.kind===
"set"?pe(s.key,s.text,e):s.kind==="unshelve"?e.remove(s):e.save(s)}catch{t.show(
ze)}}}var b=(s,e=0)=>[s,e,.09],j=(...s)=>s.map((e,t)=>[e,t*.13,.7]),Ye={move:[b(220,.25)],
pop:[b(330)],drop:[b(196,.2)],flip:[b(520)],roll:[b(420),b(360,.08),b(300,.19)],
leave:[b(260)],on:j(523),right:j(523,784),wrong:[[147,0,.22]],over:j(392,330,262),
won:j(392,523,659,784,1047)},Qe=.07,T;function Xe(s){if(navigator.userActivation?.
hasBeenActive!==!1){T??=new AudioContext,T.resume();for(let[e,t,n]of s){let i=T.
currentTime+t,o=new OscillatorNode(T,{type:"triangle",frequency:e}),r=new GainNode(
T,{gain:0});r.gain.setValueAtTime(0,i).linearRampToValueAtTime(Qe,i+.008),r.gain.
exponentialRampToValueAtTime(1e-4,i+n),o.connect(r).connect(T.destination),o.start(
i),o.stop(i+n)}}}var D=class{follow(e,t){let[n,i]=[this.cue,e?.dataset.sound],o=e===
this.table;if(Object.assign(this,{table:e,cue:i}),i===void 0||!o)return;let c=Ye[(n===
void 0?"on":i!==n&&i)||t[0]?.effect];c&&Xe(c)}};var R=720,Ze=1590,ye=30,et=s=>`${100*s/R}%`,tt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function we(s,[e,t],[n,i]){s.className="sh\
-ghost";let o={left:e-n/2,top:t-i/2,width:n,height:i};for(let[r,c]of Object.entries(
o))s.style[r]=et(c);return s}var $=class{constructor(e){this.layers=e,this.sound=
new D,this.element=document.createElement("div"),this.element.inert=!0,this.ghosts=
document.createElement("div"),this.element.append(...e.elements,this.ghosts)}get pixels(){
return this.layers.elements[0].width}fit(e){let t=Math.min(Ze,ye*Math.round(e*devicePixelRatio/
ye));if(t<=this.pixels*1.1)return!1;for(let n of this.layers.resize(t))n.setTransform(
t/R,0,0,t/R,0,0);return!0}animate(e){if(this.sound.follow(this.element.closest("\
.sh-table"),e),!e.length||matchMedia("(prefers-reduced-motion: reduce)").matches)
return;let t=Math.max(...e.map(({path:o})=>o.length)),n={duration:Math.min(620,300+
12*t),easing:"ease-in-out"},i=document.createElement("div");this.land(),this.ghosts.
append(i);for(let{svg:o,size:r,effect:c,path:l}of e){let h=l.at(-1);c!=="leave"&&
i.prepend(we(this.background(h,r),h,r));let a=we(document.createElement("div"),h,
r);a.innerHTML=o,i.append(a);let d=f=>f.map((g,y)=>`${100*(g-h[y])/r[y]}%`),m=[l[0],
...l.slice(l.length>1)].map(f=>d(f).join(" "));a.animate({translate:m,...tt[c]},
{...n,fill:"both"}).onfinish=()=>i.isConnected&&this.land()}}land(){if(this.ghosts.
firstChild){for(let e of this.ghosts.getAnimations({subtree:!0}))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}}background([
e,t],[n,i]){let o=this.pixels/R,r=document.createElement("canvas");Object.assign(
r,{width:n*o,height:i*o});let c=[(n/2-e)*o,(i/2-t)*o];return r.getContext("2d").
drawImage(this.layers.elements[0],...c),r}};var st=5e3,ve=()=>location.href.split("#")[0],K=s=>s.replace(/\?rules$/,""),z=()=>{
try{return decodeURIComponent(location.hash.slice(1))}catch{return location.hash.
slice(1)}};function Se(s,e,t){let{shelf:n,ownsAddress:i}=e,[o,r]=[document.createElement(
"div"),document.createElement("div")],[c,l]=[new N,new $(e.layers)];o.className=
`sh-page tex2jax_ignore mathjax_ignore ${i?"sh-whole":"sh-cell"}`,o.append(c.element,
r),s.append(o);let h={},a=new I(o,n.prefix),d=new L(a),m=null,f={};function g(u,p){
a.add(u),u.type!=="hello"&&c.show(""),u.type==="act"&&i&&fe(),e.send(u,p)}function y(u=i?
z():null){let p={...n.greeting(),...e.facts,isRepeat:"ready"in o.dataset};g({type:"\
hello",route:u,address:ve(),...p})}function v(u,p=[]){a.forget(),y(u);for(let[w,
k]of p)g(w,k)}function O(){let u=o.querySelector(".sh-theme")&&M("theme"),p=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,w=u||(p?"dark":"light");o.dataset.
theme!==w&&(o.dataset.theme=w)}let P={focus:({selector:u})=>r.querySelector(u)?.
focus({preventScroll:!0}),clear:({selector:u})=>r.querySelectorAll(u).forEach(p=>d.
clear(p)),wipe:({selector:u})=>r.querySelectorAll(u).forEach(p=>p.value=""),reveal:({
selector:u,block:p="center"})=>r.querySelector(u)?.scrollIntoView({block:p}),top:()=>o.
getBoundingClientRect().top<0&&o.scrollIntoView()};function Me(u){let p=Object.assign(
document.createElement("template"),{innerHTML:u.html}),w=document.activeElement;
u.isAnswer&&a.settle(u),ne(r,()=>{ce(r,p.content,d.held());let S=r.querySelector(
"[data-own=canvases]");S&&l.element.parentNode!==S&&S.replaceChildren(l.element),
l.animate(u.motions),Object.assign(h,u.icons);for(let A of r.querySelectorAll("s\
vg[data-own]:empty"))A.innerHTML=h[A.dataset.own]??""}),ee(r,w);let k=!u.isPreview&&
a.takeWarning();k&&c.show(k,{label:"OK",use:()=>c.show("")});for(let S of u.requests)
S.kind in P?P[S.kind](S):F(S,n,c);let E=!u.isPreview&&!("ready"in o.dataset);E&&
O(),i&&je(u,E),!E&&m!==null&&K(u.route)!==K(m)&&P.top(),m=u.route,E&&(o.dataset.
ready="")}function je({route:u,title:p,answers:w},k){if(document.title!==p&&(document.
title=p),u===z()||a.has(f))return;let E=k||m===null||w&&w===f.serial,S=u!==m&&u===
K(m??""),A=E||S?"replaceState":u!==m&&"pushState";A&&history[A](null,"",`${ve()}\
#${u}`)}function Y(){!document.hidden&&r.querySelector("[data-pulse]")&&e.send({
type:"pulse"})}se(o,t),te(o),re(o,{ask:g,drafts:d,warn:u=>c.show(u),switchTheme(){
let u=o.dataset.theme==="dark"?"light":"dark";F({kind:"set",key:"theme",text:u},
n,c)}});let De=()=>g(f={type:"go",route:z()});i&&addEventListener("hashchange",De,
{signal:t}),document.addEventListener("visibilitychange",Y,{signal:t}),me(t,(u,p,w)=>{
u==="theme"&&O(),w!==n&&e.send({type:"stored",key:u,text:p})}),n.follow(t,u=>e.send(
{type:"stored",key:"saves",text:u}));let Re=setInterval(Y,st),Q=new ResizeObserver(
()=>l.fit(l.element.clientWidth)&&y());return Q.observe(l.element),t.addEventListener(
"abort",()=>(clearInterval(Re),Q.disconnect())),O(),l.fit(Math.min(s.clientWidth||
innerWidth,innerHeight-70)),{root:o,banner:c,hello:y,startAfresh:v,show:Me,paintTheme:O}}var J="Your game is saved, as far as you see it here.",be=`The server is not ans\
wering. ${J}`,G=`The connection is lost. ${J}`,nt=`This page has gone to sleep. ${J}`,
ot="The kernel has stopped: run the cell again. Your game resumes, or is listed \
under New game.",V=class{constructor(e,t,n,i){Object.assign(this,{kernel:e,page:t,
isVoila:n});let o=[e.connectionStatusChanged,e.statusChanged];for(let l of o)l.connect(
this.check,this);e.anyMessage.connect(this.greetAfterError,this);let r=()=>document.
hidden||this.askAfterKernel(),c=setInterval(r,2e4);document.addEventListener("vi\
sibilitychange",r,{signal:i}),i.addEventListener("abort",()=>{this.stopWaiting(),
clearInterval(c);for(let l of o)l.disconnect(this.check,this);e.anyMessage.disconnect(
this.greetAfterError,this)})}get(e){let{baseUrl:t,token:n}=this.kernel.serverSettings,
i=document.cookie.match(/\b_xsrf=([^;]*)/)?.[1]??"",o=n?{Authorization:`token ${n}`}:
{"X-XSRFToken":i},r=`${t}api${e}?no_track_activity=1`;return fetch(r,{cache:"no-\
store",headers:o}).catch(()=>null)}async askAfterKernel(){!this.isVoila||!this.isOpen||
(await this.get(`/kernels/${this.kernel.id}`))?.status===404&&(this.isDead=!0,this.
check())}reconnect={label:"Reconnect",use:async e=>{let t=await this.get("");(t?.
ok&&await t.json().catch(()=>null))?.version?location.reload():e.textContent="St\
ill away: try again"}};get isOpen(){return!this.isDead&&this.kernel.connectionStatus===
"connected"}check(){let{banner:e,hello:t}=this.page;/restarting|dead/.test(this.
kernel.status)&&(this.isDead=!0),this.isDead&&!this.isVoila?e.show(ot):this.isOpen?
e.text===G&&t():e.show(this.isDead?nt:G,this.reconnect)}greetAfterError(e,{msg:t}){
t.header.msg_type==="execute_reply"&&t.content.status==="error"&&this.timer&&this.
page.startAfresh()}asked(){let{banner:e}=this.page;this.isOpen||this.check();let t=()=>!this.
isVoila&&this.kernel.status==="busy",n=()=>e.text||t()||e.show(be,this.reconnect);
this.timer??=setTimeout(n,8e3),this.doubt??=setTimeout(()=>this.askAfterKernel(),
700)}stopWaiting(){clearTimeout(this.timer),clearTimeout(this.doubt),this.timer=
this.doubt=null}answered(){let{banner:e}=this.page;this.stopWaiting(),[be,G].includes(
e.text)&&e.show("")}};async function it(s,e){return s.isShown?e.create_view(s):(s.isShown=!0,{el:s.canvas,
remove:()=>s.isShown=!1})}var ke=0;async function Ee(s,e){let t=s.widget_manager,
n=s.get("_layers").map(c=>c.replace("IPY_MODEL_","")),i=await Promise.all(n.map(
c=>t.get_model(c))),o=await Promise.all(i.map(c=>it(c,t)));function r(c){for(let l of i)
l.set({width:c,height:c});return i.map(l=>l.ctx)}return ke+=1,e.addEventListener(
"abort",()=>{for(let c of o)c.remove();--ke||r(1)}),{elements:o.map(c=>c.el),resize:r}}function xe(){let{jpThemeLight:s}=document.body.dataset;return s&&s==="false"}function Te(s,e){
return s.addEventListener("abort",()=>e.disconnect()),e}function Oe(s,e){let t=[
"data-jp-theme-light"];Te(e,new MutationObserver(s)).observe(document.body,{attributeFilter:t})}
function Ae(s,e,t){function n(){let i=s.style.height&&s.style.height!=="auto";e.
style.setProperty("--screen",i?`${s.offsetHeight}px`:""),e.style.setProperty("--\
shortest",i?"200px":"")}Te(t,new ResizeObserver(()=>requestAnimationFrame(n))).observe(
s)}function Ie(s){if(document.getElementById(s))return;let t=[`.${s}`,`.jp-Outpu\
tArea-child:has(> * > .${s})`].map(n=>`${n} { display: none }`).join("");document.
head.append(Object.assign(document.createElement("style"),{id:s,textContent:t}))}
function Ne(s,e){let t=s.closest(".jp-Notebook"),n=e.context?.model;if(!n?.getMetadata(
"stonehenge")?.start_at_top)return;let i=t?.querySelector(".jp-Cell.jp-mod-activ\
e");!(Number(i?.dataset.windowedListIndex)===n.cells.length-1)||t.querySelector(
".sh-page")!==s||(t.querySelector(".jp-Cell").focus({preventScroll:!0}),t.querySelector(
".jp-WindowedPanel-outer")?.scrollTo(0,0))}var Le="sh-typefaces";function _e(s,e){if(document.getElementById(Le))return;let t=Object.
assign(document.createElement("style"),{id:Le});document.head.append(t),s.on("ms\
g:custom",({typefaces:n})=>n&&(t.textContent=n)),e.addEventListener("abort",()=>t.
textContent||t.remove());try{s.send({type:"typefaces"})}catch{t.remove()}}var Ce;async function rt({model:s,el:e,signal:t}){let{kernel:n}=s.widget_manager;
if(!n)return;let i=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??
"{}"),o=s.get("_settings"),r="kernelId"in i,c=o.isApp&&r,l=Math.random();function h(y,v){
if(["hello","go","act"].includes(y.type))g.asked();else if(!g.isOpen)return;try{
s.send({...y,view:l},void 0,v&&[v])}catch{g.check()}}let a=await Ee(s,t);if(t.aborted)
return;e.classList.toggle("sh-widget",!c),Ce??=new C(o.shelf);let d=()=>c?void 0:
xe(),m={baseUrl:i.baseUrl},f=Se(e,{send:h,layers:a,shelf:Ce,ownsAddress:c,facts:m,
isDark:d},t),g=new V(n,f,r,t);return _e(s,t),s.on("msg:custom",y=>{y.typefaces||
(g.answered(),Ie(o.stills),"ready"in f.root.dataset||Ne(f.root,s.widget_manager),
f.show(y))}),Oe(f.paintTheme,t),Ae(e,f.root,t),f.hello(),()=>h({type:"goodbye"})}
var Ft={render:rt};export{Ft as default};
