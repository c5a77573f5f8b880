/* Written from widgets/web by `make bundles`. */
var Pe="Your last move may not have reached the game. If it is missing, play it \
again.",$e="What you did last may not have been saved. If it is missing, do it a\
gain.";function Q(t){let e=t.filter(({type:n,action:s})=>n==="act"&&s!=="pick");
return e.some(({action:n})=>n==="move"||n==="typed")?Pe:e.length?$e:""}var N=class{#e=[];#t=0;#n="";constructor(e,n){
Object.assign(this,{root:e,key:`stonehenge:1:unanswered:${n}`});try{this.#n=sessionStorage.
getItem(this.key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=
++this.#t,this.#e.push(e),this.#s()}forget(){this.#e=[]}settle({answers:e,isPreview:n}){
let s=n?1:this.#e.findIndex(({serial:i})=>i===e)+1;this.#n||=Q(this.#e.splice(0,
s).slice(0,-1)),this.#s()}takeWarning(){let e=this.#n;return this.#n="",e&&this.#s(),
e}#s(){this.root.dataset.unanswered=this.#e.length;let e=this.#n||Q(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var I=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,n){if(this.
text===e||(this.element.textContent=this.text=e,!n))return;let s=Object.assign(document.
createElement("button"),{textContent:n.label});s.onclick=()=>n.use(s),this.element.
append(s)}};var X=new WeakSet;function Z(t,e){for(let n of t.querySelectorAll("[data-deliber\
ate]"))if(n.contains(document.activeElement)&&document.activeElement!==e&&(n.tabIndex=
-1,n.focus({preventScroll:!0})),!X.has(n)){X.add(n);for(let s of n.querySelectorAll(
"button, a"))s.animate({pointerEvents:["none","none"]},500)}}var L=class{#e=new Map;#t=new WeakMap;constructor(e){this.asks=e}edit(e){this.#e.
set(e,null)}send(e,n){for(let s of e)this.#e.has(s)&&this.#e.set(s,n),this.#t.set(
s,s.value)}held(){for(let[s,i]of this.#e)(!s.isConnected||i&&!this.asks.has(i))&&
this.#e.delete(s);let e=document.activeElement,n=e?.matches("textarea, input:not\
([type=checkbox], [type=radio])");return new Set([...n?[e]:[],...this.#e.keys()])}clear(e){
let n=this.#e.has(e)?this.#t.get(e)??"":e.value;e.value.startsWith(n)&&e.setRangeText(
"",0,n.length),this.#t.delete(e)}};function ee(t){function e(n){for(let s of t.querySelectorAll("[data-opens][open]"))
s.open=s===n}t.addEventListener("click",({target:n})=>{let s=n.closest("[data-op\
ens]"),i=n.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),o=n.closest(".sh-drawer, .sh-panels"),r=c=>getComputedStyle(c).position===
"absolute";if(s)e(s);else{if(!t.querySelector("[data-opens][open]")||o&&!i)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(r)&&e()}}),t.addEventListener(
"keydown",({key:n})=>{n==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var Ue=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function te(t,e){t.tabIndex=-1;for(let s of["k\
eydown","keypress","keyup"])t.addEventListener(s,i=>i.stopPropagation());let n=({
target:s})=>{s instanceof Element&&t.contains(s)&&(s.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",n,{capture:!0,signal:e})}function ne(t,e){let n=t.
contains(document.activeElement)?document.activeElement:null,s=n?.matches(":focu\
s-visible");if(e(),!n)return;let i=n.matches(".sh-choices, .sh-body");if(n===document.
activeElement&&!n.disabled&&!i)return;let o=Ue.map(r=>t.querySelector(r)).find(Boolean);
o.matches(".sh-body")&&(o.tabIndex=-1),o.focus({preventScroll:!s})}function se(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function oe(t,e){
let n=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});n.
className="sh-unseen",e.after(n),n.select();let s=document.execCommand("copy");n.
remove(),e.focus({preventScroll:!0}),s&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function He(t){if(!t)return{};let e={};for(let{name:n,type:s,value:i,checked:o}of t.
elements)!n||s==="file"||s==="radio"&&!o||(e[n]=s==="checkbox"&&!o?"":i);return e}
var We=150,qe=40;function ie(t,{ask:e,drafts:n,warn:s,switchTheme:i}){let o,r;function c(){
let a=r;clearTimeout(o),o=r=null;let d=a?.closest("[data-change]");d&&l(a,d.dataset.
change,d===a?a.value:"")}function l(a,d,m="",f){c();let g=a.closest("form"),y=a.
closest("[data-at]")?.dataset.at??"",v={type:"act",action:d,value:m,at:y,form:He(
g)};n.send(g?.elements??[a],v),e(v,f)}function h(a){a.preventDefault();let d=a.target.
closest("form");d.dataset.submit&&d.reportValidity()&&l(d,d.dataset.submit)}t.addEventListener(
"click",a=>{let d=a.target.closest("button, a[href^='#']");if(!d)return;if(d.matches(
"a")){a.preventDefault(),a.stopPropagation(),c(),e({type:"go",route:d.getAttribute(
"href").slice(1)});return}if(a.detail===2&&!("repeat"in d.dataset))return a.preventDefault();
if(d.matches("form [type=submit]"))return h(a);d.dataset.speak&&se(d.dataset.speak),
d.dataset.copy&&oe(d.dataset.copy,d);let{move:m,pick:f,action:g,value:y}=d.dataset,
v=m??d.dataset.try;v!==void 0?l(d,"move",v):f!==void 0?l(d,"pick",f):g?l(d,g,y):
"themeSwitch"in d.dataset&&i()}),t.addEventListener("submit",h),t.addEventListener(
"keydown",a=>{let d=a.target.matches("form input:not([type=file])");a.key==="Ent\
er"&&d&&!a.isComposing&&h(a),a.key==="Escape"&&t.querySelector("[data-escape]")?.
click();let m=a.target.matches(":is(button, a):not([data-repeat])");a.key==="Ent\
er"&&a.repeat&&m&&a.preventDefault()}),t.addEventListener("input",({target:a})=>{
if(a.type!=="file"){if(r!==a&&c(),n.edit(a),r=a,a.matches("select, [type=checkbo\
x], [type=radio]"))return c();if(a.type==="range")return void(o??=setTimeout(c,qe));
clearTimeout(o),o=setTimeout(c,We)}}),t.addEventListener("change",async({target:a})=>{
let d=a.dataset.upload&&a.files[0];d&&(d.size>Number(a.dataset.limit)?s(a.dataset.
tooLarge):l(a,a.dataset.upload,d.name,await d.arrayBuffer()),a.value="")})}function U({nodeName:t,dataset:e,name:n}){return`${t}:${e?.key??e?.own??e?.action??
n??""}`}var re=new WeakMap;function ae(t,e,n){let s=new Map;for(let i of n){let o=l=>[
...l.querySelectorAll(i.localName)].filter(h=>H(h,l)===H(i,t)),[r,c]=[i,t.contains(
i)&&o(e)[o(t).indexOf(i)]];for(;c&&c!==e;[r,c]=[r.parentNode,c.parentNode])!s.has(
c)&&![...s.values()].includes(r)&&s.set(c,r)}ce(t,e,{held:n,pins:s})}var H=(t,e)=>t===
e?"":H(t.parentNode,e)+U(t);function ce(t,e,n){let s=[...e.childNodes],i=s.map(l=>{
let h=n.pins.get(l);return h?.parentNode===t?h:void 0}),o=new Map;for(let l of t.
childNodes){if(i.includes(l))continue;let h=U(l);o.has(h)?o.get(h).push(l):o.set(
h,[l])}let r=s.map((l,h)=>i[h]??o.get(U(l))?.shift());for(let l of o.values())l.
forEach(h=>h.remove());let c=t.firstChild;s.forEach((l,h)=>{let a=r[h],d=a??l.cloneNode(
!0);d===c||i[h]?c=d.nextSibling:t.insertBefore(d,c),a&&!re.get(a)?.isEqualNode(l)&&
Be(a,l,n),re.set(d,l)})}function Be(t,e,n){if(t.nodeType!==Node.ELEMENT_NODE){t.
nodeValue=e.nodeValue;return}let i=t.matches("input:not([type=file]), textarea, \
select")&&ze(t,e,n.held.has(t));for(let{name:o}of[...t.attributes])!e.hasAttribute(
o)&&!Fe(t,o)&&t.removeAttribute(o);for(let{name:o,value:r}of e.attributes)t.getAttribute(
o)!==r&&t.setAttribute(o,r);"own"in t.dataset||ce(t,e,n);for(let[o,r]of Object.entries(
i))t[o]!==r&&(t[o]=r)}var Fe=(t,e)=>e==="open"||e==="tabindex"&&t===document.activeElement;
function ze(t,e,n){return t.matches("select")?{value:(n?t:e).value}:t.matches("[\
type=checkbox], [type=radio]")?{checked:!n&&t.defaultChecked!==e.defaultChecked?
e.defaultChecked:t.checked}:{value:!n&&t.defaultValue!==e.defaultValue?e.defaultValue:
t.value}}var k="stonehenge:1:value:",le="stonehenge:1:game:";function q(t,e){try{return t()??e}catch{return e}}var B=(t,e)=>q(()=>Object.keys(
window[t]),[]).filter(n=>n.startsWith(e)),W=(t,e)=>q(()=>JSON.parse(window[t].getItem(
e)),{}),de=!1;function he(){de||navigator.storage?.persist?.().catch(()=>{}),de=
!0}var M=t=>q(()=>localStorage.getItem(k+t),null);function fe(t,e,n){if(e===M(t))
return;let s=k+t;e===null?localStorage.removeItem(s):localStorage.setItem(s,e);let i=new StorageEvent(
"storage",{key:s,newValue:e,storageArea:localStorage});dispatchEvent(Object.assign(
i,{writer:n}))}function pe(t,e){let n=({key:s,newValue:i,storageArea:o,writer:r})=>{
s?.startsWith(k)&&o===localStorage&&e(s.slice(k.length),i,r)};addEventListener("\
storage",n,{signal:t})}function Ke(){let t=B("localStorage",k).map(e=>e.slice(k.
length));return Object.fromEntries(t.map(e=>[e,M(e)]))}function C(t){return B("l\
ocalStorage",t).map(e=>({...W("localStorage",e),slot:e})).filter(e=>typeof e.text==
"string").sort((e,n)=>n.time-e.time)}var _=class{constructor(e){this.prefix=`${le}${e}\
:`,this.inHand={};for(let n of C(this.prefix))this.inHand[this.gameIn(n.slot)]??=
n;for(let n of B("sessionStorage",this.prefix))this.inHand[n.slice(this.prefix.length)]=
W("sessionStorage",n)}greeting(){return{stored:{...Ke(),saves:this.listing()},shelved:this.
records(),minutesEast:-new Date().getTimezoneOffset()}}follow(e,n){let s,i=({key:o})=>{
o?.startsWith(this.prefix)&&(clearTimeout(s),s=setTimeout(()=>e.aborted||n(this.
listing()),1e3))};addEventListener("storage",i,{signal:e})}listing(){let e=C(this.
prefix).map(({slot:n,text:s,time:i,isUnderWay:o})=>({game:this.gameIn(n),text:s,
time:i,isUnderWay:o}));return JSON.stringify(e)}gameIn(e){return e.slice(this.prefix.
length).split(":")[0]}records(){return Object.fromEntries(Object.entries(this.inHand).
map(([e,{text:n}])=>[e,n]))}saved(e){return C(`${this.prefix}${e}:`)}save(e){if(e.
kind==="reshelve")return this.putBack(e);let{game:n,text:s,isNew:i,isUnderWay:o}=e,
r=i?this.saved(n).find(h=>h.text===s):this.inHand[n],c=r&&W("localStorage",r.slot).
text===r.text,l=c?r.slot:this.newSlot(n);localStorage.setItem(l,JSON.stringify({
text:s,time:Date.now(),isUnderWay:o})),this.hold(n,{slot:l,text:s}),!c&&(ue(this.
saved(n),12,l),ue(C(le),120,l))}remove({game:e,text:n}){for(let s of this.saved(
e))s.text===n&&localStorage.removeItem(s.slot);this.inHand[e]?.text===n&&(delete this.
inHand[e],sessionStorage.removeItem(this.prefix+e))}putBack({game:e,text:n,time:s,
isUnderWay:i}){let o=this.newSlot(e);localStorage.setItem(o,JSON.stringify({text:n,
time:s,isUnderWay:i})),this.inHand[e]||this.hold(e,{slot:o,text:n})}newSlot(e){return`${this.
prefix}${e}:${Date.now()}-${Math.random()}`}hold(e,n){this.inHand[e]=n,sessionStorage.
setItem(this.prefix+e,JSON.stringify(n))}};function ue(t,e,n){let s=i=>+(i.slot===
n||!!i.isUnderWay);t.sort((i,o)=>s(o)-s(i));for(let i of t.slice(e))localStorage.
removeItem(i.slot)}var Ge="This browser will not save anything. Download what you want to keep.";async function Je({
name:t,url:e}){let n=URL.createObjectURL(await(await fetch(e)).blob());Object.assign(
document.createElement("a"),{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(
n),6e4)}function Ye({html:t}){document.querySelector("iframe.sh-printer")?.remove();
let e=Object.assign(document.createElement("iframe"),{className:"sh-printer"});e.
setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.print(),e.srcdoc=
t,document.body.append(e)}var me=new WeakSet;function F(t,e,n){if(!me.has(t)){if(me.
add(t),t.kind==="download")return Je(t);if(t.kind==="print")return Ye(t);try{t.kind===
"set"?fe(t.key,t.text,e):t.kind==="unshelve"?e.remove(t):e.save(t)}catch{n.show(
Ge)}}}var E=(t,e=0)=>[t,e,.09],j=(...t)=>t.map((e,n)=>[e,n*.13,.7]),Qe={move:[E(220,.25)],
pop:[E(330)],drop:[E(196,.2)],flip:[E(520)],roll:[E(420),E(360,.08),E(300,.19)],
leave:[E(260)],on:j(523),right:j(523,784),wrong:[[147,0,.22]],over:j(392,330,262),
won:j(392,523,659,784,1047)},Xe=.07,O;function Ze(t){if(navigator.userActivation?.
hasBeenActive!==!1){O??=new AudioContext,O.resume();for(let[e,n,s]of t){let i=O.
currentTime+n,o=new OscillatorNode(O,{type:"triangle",frequency:e}),r=new GainNode(
O,{gain:0});r.gain.setValueAtTime(0,i).linearRampToValueAtTime(Xe,i+.008),r.gain.
exponentialRampToValueAtTime(1e-4,i+s),o.connect(r).connect(O.destination),o.start(
i),o.stop(i+s)}}}var D=class{follow(e,n){let[s,i]=[this.cue,e?.dataset.sound],o=e===
this.table;if(Object.assign(this,{table:e,cue:i}),i===void 0||!o)return;let c=Qe[(s===
void 0?"on":i!==s&&i)||n[0]?.effect];c&&Ze(c)}};var R=720,et=1590,ge=30,tt=t=>`${100*t/R}%`,nt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function ye(t,[e,n],[s,i]){t.className="sh\
-ghost";let o={left:e-s/2,top:n-i/2,width:s,height:i};for(let[r,c]of Object.entries(
o))t.style[r]=tt(c);return t}var V=class{constructor(e){this.layers=e,this.sound=
new D,this.element=document.createElement("div"),this.element.inert=!0,this.ghosts=
document.createElement("div"),this.element.append(...e.elements,this.ghosts)}get pixels(){
return this.layers.elements[0].width}fit(e){let n=Math.min(et,ge*Math.round(e*devicePixelRatio/
ge));if(n<=this.pixels*1.1)return!1;for(let s of this.layers.resize(n))s.setTransform(
n/R,0,0,n/R,0,0);return!0}animate(e){if(this.sound.follow(this.element.closest("\
.sh-table"),e),!e.length||matchMedia("(prefers-reduced-motion: reduce)").matches)
return;let n=Math.max(...e.map(({path:o})=>o.length)),s={duration:Math.min(620,300+
12*n),easing:"ease-in-out"},i=document.createElement("div");this.land(),this.ghosts.
append(i);for(let{svg:o,size:r,effect:c,path:l}of e){let h=l.at(-1);c!=="leave"&&
i.prepend(ye(this.background(h,r),h,r));let a=ye(document.createElement("div"),h,
r);a.innerHTML=o,i.append(a);let d=f=>f.map((g,y)=>`${100*(g-h[y])/r[y]}%`),m=[l[0],
...l.slice(l.length>1)].map(f=>d(f).join(" "));a.animate({translate:m,...nt[c]},
{...s,fill:"both"}).onfinish=()=>i.isConnected&&this.land()}}land(){if(this.ghosts.
firstChild){for(let e of this.ghosts.getAnimations({subtree:!0}))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}}background([
e,n],[s,i]){let o=this.pixels/R,r=document.createElement("canvas");Object.assign(
r,{width:s*o,height:i*o});let c=[(s/2-e)*o,(i/2-n)*o];return r.getContext("2d").
drawImage(this.layers.elements[0],...c),r}};var st=5e3,we=()=>location.href.split("#")[0],z=t=>t.replace(/\?rules$/,""),K=()=>{
try{return decodeURIComponent(location.hash.slice(1))}catch{return location.hash.
slice(1)}};function ve(t,e,n){let{shelf:s,ownsAddress:i}=e,[o,r]=[document.createElement(
"div"),document.createElement("div")],[c,l]=[new I,new V(e.layers)];o.className=
`sh-page tex2jax_ignore mathjax_ignore ${i?"sh-whole":"sh-cell"}`,o.append(c.element,
r),t.append(o);let h={},a=new N(o,s.prefix),d=new L(a),m=null,f={};function g(u,p){
a.add(u),u.type!=="hello"&&c.show(""),u.type==="act"&&i&&he(),e.send(u,p)}function y(u=i?
K():null){let p={...s.greeting(),...e.facts,isRepeat:"ready"in o.dataset};g({type:"\
hello",route:u,address:we(),...p})}function v(u,p=[]){a.forget(),y(u);for(let[w,
b]of p)g(w,b)}function T(){let u=o.querySelector(".sh-theme")&&M("theme"),p=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,w=u||(p?"dark":"light");o.dataset.
theme!==w&&(o.dataset.theme=w)}let $={focus:({selector:u})=>r.querySelector(u)?.
focus({preventScroll:!0}),clear:({selector:u})=>r.querySelectorAll(u).forEach(p=>d.
clear(p)),wipe:({selector:u})=>r.querySelectorAll(u).forEach(p=>p.value=""),reveal:({
selector:u,block:p="center"})=>r.querySelector(u)?.scrollIntoView({block:p}),top:()=>o.
getBoundingClientRect().top<0&&o.scrollIntoView()};function je(u){let p=Object.assign(
document.createElement("template"),{innerHTML:u.html}),w=document.activeElement;
u.isAnswer&&a.settle(u),ne(r,()=>{ae(r,p.content,d.held());let S=r.querySelector(
"[data-own=canvases]");S&&l.element.parentNode!==S&&S.replaceChildren(l.element),
l.animate(u.motions),Object.assign(h,u.icons);for(let A of r.querySelectorAll("s\
vg[data-own]:empty"))A.innerHTML=h[A.dataset.own]??""}),Z(r,w);let b=!u.isPreview&&
a.takeWarning();b&&c.show(b,{label:"OK",use:()=>c.show("")});for(let S of u.requests)
S.kind in $?$[S.kind](S):F(S,s,c);let x=!u.isPreview&&!("ready"in o.dataset);x&&
T(),i&&De(u,x),!x&&m!==null&&z(u.route)!==z(m)&&$.top(),m=u.route,x&&(o.dataset.
ready="")}function De({route:u,title:p,answers:w},b){if(document.title!==p&&(document.
title=p),u===K()||a.has(f))return;let x=b||m===null||w&&w===f.serial,S=u!==m&&u===
z(m??""),A=x||S?"replaceState":u!==m&&"pushState";A&&history[A](null,"",`${we()}\
#${u}`)}function J(){!document.hidden&&r.querySelector("[data-pulse]")&&e.send({
type:"pulse"})}te(o,n),ee(o),ie(o,{ask:g,drafts:d,warn:u=>c.show(u),switchTheme(){
let u=o.dataset.theme==="dark"?"light":"dark";F({kind:"set",key:"theme",text:u},
s,c)}});let Re=()=>g(f={type:"go",route:K()});i&&addEventListener("hashchange",Re,
{signal:n}),document.addEventListener("visibilitychange",J,{signal:n}),pe(n,(u,p,w)=>{
u==="theme"&&T(),w!==s&&e.send({type:"stored",key:u,text:p})}),s.follow(n,u=>e.send(
{type:"stored",key:"saves",text:u}));let Ve=setInterval(J,st),Y=new ResizeObserver(
()=>l.fit(l.element.clientWidth)&&y());return Y.observe(l.element),n.addEventListener(
"abort",()=>(clearInterval(Ve),Y.disconnect())),T(),l.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:o,banner:c,hello:y,startAfresh:v,show:je,paintTheme:T}}var be="Your game is saved, as far as you see it here.",Se=`The server is not an\
swering. ${be}`,G=`The connection is lost. ${be}`,ot="The kernel has stopped: ru\
n the cell again. Your game resumes, or is listed under New game.",Ee={label:"Re\
connect",async use(t){await fetch(location.href,{method:"HEAD"}).then(()=>!0,()=>!1)?
location.reload():t.textContent="Still away: try again"}},P=class{constructor(e,n,s,i){
Object.assign(this,{kernel:e,page:n,isVoila:s});let o=[e.connectionStatusChanged,
e.statusChanged];for(let r of o)r.connect(this.check,this);e.anyMessage.connect(
this.greetAfterError,this),i.addEventListener("abort",()=>{clearTimeout(this.timer);
for(let r of o)r.disconnect(this.check,this);e.anyMessage.disconnect(this.greetAfterError,
this)})}get isOpen(){return!this.isDead&&this.kernel.connectionStatus==="connect\
ed"}check(){let{banner:e,hello:n}=this.page;/restarting|dead/.test(this.kernel.status)&&
(this.isDead=!0),this.isDead&&!this.isVoila?e.show(ot):this.isOpen?e.text===G&&n():
e.show(G,Ee)}greetAfterError(e,{msg:n}){n.header.msg_type==="execute_reply"&&n.content.
status==="error"&&this.timer&&this.page.startAfresh()}asked(){let{banner:e}=this.
page;this.isOpen||this.check();let n=()=>!this.isVoila&&this.kernel.status==="bu\
sy",s=()=>e.text||n()||e.show(Se,Ee);this.timer??=setTimeout(s,8e3)}answered(){let{
banner:e}=this.page;clearTimeout(this.timer),this.timer=null,[Se,G].includes(e.text)&&
e.show("")}};async function it(t,e){return t.isShown?e.create_view(t):(t.isShown=!0,{el:t.canvas,
remove:()=>t.isShown=!1})}var xe=0;async function ke(t,e){let n=t.widget_manager,
s=t.get("_layers").map(c=>c.replace("IPY_MODEL_","")),i=await Promise.all(s.map(
c=>n.get_model(c))),o=await Promise.all(i.map(c=>it(c,n)));function r(c){for(let l of i)
l.set({width:c,height:c});return i.map(l=>l.ctx)}return xe+=1,e.addEventListener(
"abort",()=>{for(let c of o)c.remove();--xe||r(1)}),{elements:o.map(c=>c.el),resize:r}}function Oe(){let{jpThemeLight:t}=document.body.dataset;return t&&t==="false"}function Te(t,e){
return t.addEventListener("abort",()=>e.disconnect()),e}function Ae(t,e){let n=[
"data-jp-theme-light"];Te(e,new MutationObserver(t)).observe(document.body,{attributeFilter:n})}
function Ne(t,e,n){function s(){let i=t.style.height&&t.style.height!=="auto";e.
style.setProperty("--screen",i?`${t.offsetHeight}px`:""),e.style.setProperty("--\
shortest",i?"200px":"")}Te(n,new ResizeObserver(()=>requestAnimationFrame(s))).observe(
t)}function Ie(t){if(document.getElementById(t))return;let n=[`.${t}`,`.jp-Outpu\
tArea-child:has(> * > .${t})`].map(s=>`${s} { display: none }`).join("");document.
head.append(Object.assign(document.createElement("style"),{id:t,textContent:n}))}
function Le(t,e){let n=t.closest(".jp-Notebook"),s=e.context?.model;if(!s?.getMetadata(
"stonehenge")?.start_at_top)return;let i=n?.querySelector(".jp-Cell.jp-mod-activ\
e");!(Number(i?.dataset.windowedListIndex)===s.cells.length-1)||n.querySelector(
".sh-page")!==t||(n.querySelector(".jp-Cell").focus({preventScroll:!0}),n.querySelector(
".jp-WindowedPanel-outer")?.scrollTo(0,0))}var Ce="sh-typefaces";function _e(t,e){if(document.getElementById(Ce))return;let n=Object.
assign(document.createElement("style"),{id:Ce});document.head.append(n),t.on("ms\
g:custom",({typefaces:s})=>s&&(n.textContent=s)),e.addEventListener("abort",()=>n.
textContent||n.remove());try{t.send({type:"typefaces"})}catch{n.remove()}}var Me;async function rt({model:t,el:e,signal:n}){let{kernel:s}=t.widget_manager;
if(!s)return;let i=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??
"{}"),o=t.get("_settings"),r="kernelId"in i,c=o.isApp&&r,l=Math.random();function h(y,v){
if(["hello","go","act"].includes(y.type))g.asked();else if(!g.isOpen)return;try{
t.send({...y,view:l},void 0,v&&[v])}catch{g.check()}}let a=await ke(t,n);if(n.aborted)
return;e.classList.toggle("sh-widget",!c),Me??=new _(o.shelf);let d=()=>c?void 0:
Oe(),m={baseUrl:i.baseUrl},f=ve(e,{send:h,layers:a,shelf:Me,ownsAddress:c,facts:m,
isDark:d},n),g=new P(s,f,r,n);return _e(t,n),t.on("msg:custom",y=>{y.typefaces||
(g.answered(),Ie(o.stills),"ready"in f.root.dataset||Le(f.root,t.widget_manager),
f.show(y))}),Ae(f.paintTheme,n),Ne(e,f.root,n),f.hello(),()=>h({type:"goodbye"})}
var Ft={render:rt};export{Ft as default};
