/* Written from widgets/web by `make bundles`. */
var Pe="Your last move may not have reached the game. If it is missing, play it \
again.",Ue="What you did last may not have been saved. If it is missing, do it a\
gain.";function Z(s){let e=s.filter(({type:t,action:n})=>t==="act"&&n!=="pick");
return e.some(({action:t})=>t==="move"||t==="typed")?Pe:e.length?Ue:""}var A=class{#e=[];#t=0;#s="";constructor(e,t){
Object.assign(this,{root:e,key:`stonehenge:1:unanswered:${t}`});try{this.#s=sessionStorage.
getItem(this.key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=
++this.#t,this.#e.push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:t}){
let n=t?1:this.#e.findIndex(({serial:i})=>i===e)+1;this.#s||=Z(this.#e.splice(0,
n).slice(0,-1)),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||Z(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var I=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,t){if(this.
text===e||(this.element.textContent=this.text=e,!t))return;let n=Object.assign(document.
createElement("button"),{textContent:t.label});n.onclick=()=>t.use(n),this.element.
append(n)}};var ee=new WeakSet;function te(s,e){for(let t of s.querySelectorAll("[data-delib\
erate]"))if(t.contains(document.activeElement)&&document.activeElement!==e&&(t.tabIndex=
-1,t.focus({preventScroll:!0})),!ee.has(t)){ee.add(t);for(let n of t.querySelectorAll(
"button, a"))n.animate({pointerEvents:["none","none"]},500)}}var N=class{#e=new Map;#t=new WeakMap;constructor(e){this.asks=e}edit(e){this.#e.
set(e,null)}send(e,t){for(let n of e)this.#e.has(n)&&this.#e.set(n,t),this.#t.set(
n,n.value)}held(){for(let[n,i]of this.#e)(!n.isConnected||i&&!this.asks.has(i))&&
this.#e.delete(n);let e=document.activeElement,t=e?.matches("textarea, input:not\
([type=checkbox], [type=radio])");return new Set([...t?[e]:[],...this.#e.keys()])}clear(e){
let t=this.#e.has(e)?this.#t.get(e)??"":e.value;e.value.startsWith(t)&&e.setRangeText(
"",0,t.length),this.#t.delete(e)}};function se(s){function e(t){for(let n of s.querySelectorAll("[data-opens][open]"))
n.open=n===t}s.addEventListener("click",({target:t})=>{let n=t.closest("[data-op\
ens]"),i=t.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),o=t.closest(".sh-drawer, .sh-panels"),r=c=>getComputedStyle(c).position===
"absolute";if(n)e(n);else{if(!s.querySelector("[data-opens][open]")||o&&!i)return;
[...s.querySelectorAll(".sh-drawer, .sh-panels")].some(r)&&e()}}),s.addEventListener(
"keydown",({key:t})=>{t==="Escape"&&(s.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var He=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function ne(s,e){s.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])s.addEventListener(n,i=>i.stopPropagation());let t=({
target:n})=>{n instanceof Element&&s.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",t,{capture:!0,signal:e})}function oe(s,e){let t=s.
contains(document.activeElement)?document.activeElement:null,n=t?.matches(":focu\
s-visible");if(e(),!t)return;let i=t.matches(".sh-choices, .sh-body");if(t===document.
activeElement&&!t.disabled&&!i)return;let o=He.map(r=>s.querySelector(r)).find(Boolean);
o.matches(".sh-body")&&(o.tabIndex=-1),o.focus({preventScroll:!n})}function ie(s){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(s),{lang:"en-GB"})))}function re(s,e){
let t=Object.assign(document.createElement("textarea"),{value:s,readOnly:!0});t.
className="sh-unseen",e.after(t),t.select();let n=document.execCommand("copy");t.
remove(),e.focus({preventScroll:!0}),n&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function Be(s){if(!s)return{};let e={};for(let{name:t,type:n,value:i,checked:o}of s.
elements)!t||n==="file"||n==="radio"&&!o||(e[t]=n==="checkbox"&&!o?"":i);return e}
var qe=150,Fe=40;function ae(s,{ask:e,drafts:t,warn:n,switchTheme:i}){let o,r;function c(){
let a=r;clearTimeout(o),o=r=null;let d=a?.closest("[data-change]");d&&l(a,d.dataset.
change,d===a?a.value:"")}function l(a,d,g="",p){c();let m=a.closest("form"),y=a.
closest("[data-at]")?.dataset.at??"",w={type:"act",action:d,value:g,at:y,form:Be(
m)};t.send(m?.elements??[a],w),e(w,p)}function h(a){a.preventDefault();let d=a.target.
closest("form");d.dataset.submit&&d.reportValidity()&&l(d,d.dataset.submit)}s.addEventListener(
"click",a=>{let d=a.target.closest("button, a[href^='#']");if(!d)return;if(d.matches(
"a")){a.preventDefault(),a.stopPropagation(),c(),e({type:"go",route:d.getAttribute(
"href").slice(1)});return}if(a.detail===2&&!("repeat"in d.dataset))return a.preventDefault();
if(d.matches("form [type=submit]"))return h(a);d.dataset.speak&&ie(d.dataset.speak),
d.dataset.copy&&re(d.dataset.copy,d);let{move:g,pick:p,action:m,value:y}=d.dataset,
w=g??d.dataset.try;w!==void 0?l(d,"move",w):p!==void 0?l(d,"pick",p):m?l(d,m,y):
"themeSwitch"in d.dataset&&i()}),s.addEventListener("submit",h),s.addEventListener(
"keydown",a=>{let d=a.target.matches("form input:not([type=file])");a.key==="Ent\
er"&&d&&!a.isComposing&&h(a),a.key==="Escape"&&s.querySelector("[data-escape]")?.
click();let g=a.target.matches(":is(button, a):not([data-repeat])");a.key==="Ent\
er"&&a.repeat&&g&&a.preventDefault()}),s.addEventListener("input",({target:a})=>{
if(a.type!=="file"){if(r!==a&&c(),t.edit(a),r=a,a.matches("select, [type=checkbo\
x], [type=radio]"))return c();if(a.type==="range")return void(o??=setTimeout(c,Fe));
clearTimeout(o),o=setTimeout(c,qe)}}),s.addEventListener("change",async({target:a})=>{
let d=a.dataset.upload&&a.files[0];d&&(d.size>Number(a.dataset.limit)?n(a.dataset.
tooLarge):l(a,a.dataset.upload,d.name,await d.arrayBuffer()),a.value="")})}function W({nodeName:s,dataset:e,name:t}){return s==="svg"?s:`${s}:${e?.key??e?.
own??e?.action??t??""}`}var ce=new WeakMap;function U(s,e,t){let n=new Map;for(let i of t){
let o=l=>[...l.querySelectorAll(i.localName)].filter(h=>P(h,l)===P(i,s)),[r,c]=[
i,s.contains(i)&&o(e)[o(s).indexOf(i)]];for(;c&&c!==e;[r,c]=[r.parentNode,c.parentNode])
!n.has(c)&&![...n.values()].includes(r)&&n.set(c,r)}ue(s,e,{held:t,pins:n})}var le=new WeakMap;
function de(s,e){for(let t of s.querySelectorAll("svg[data-own]")){if(t.firstChild&&
le.get(t)===t.dataset.own)continue;le.set(t,t.dataset.own);let n=t.cloneNode();n.
innerHTML=e[t.dataset.own]??"",U(t,n,new Set)}}var P=(s,e)=>s===e?"":P(s.parentNode,
e)+W(s);function ue(s,e,t){let n=[...e.childNodes],i=n.map(l=>{let h=t.pins.get(
l);return h?.parentNode===s?h:void 0}),o=new Map;for(let l of s.childNodes){if(i.
includes(l))continue;let h=W(l);o.has(h)?o.get(h).push(l):o.set(h,[l])}let r=n.map(
(l,h)=>i[h]??o.get(W(l))?.shift());for(let l of o.values())l.forEach(h=>h.remove());
let c=s.firstChild;n.forEach((l,h)=>{let a=r[h],d=a??l.cloneNode(!0);d===c||i[h]?
c=d.nextSibling:s.insertBefore(d,c),a&&!ce.get(a)?.isEqualNode(l)&&Ke(a,l,t),ce.
set(d,l)})}function Ke(s,e,t){if(s.nodeType!==Node.ELEMENT_NODE){s.nodeValue=e.nodeValue;
return}let i=s.matches("input:not([type=file]), textarea, select")&&Ge(s,e,t.held.
has(s));for(let{name:o}of[...s.attributes])!e.hasAttribute(o)&&!ze(s,o)&&s.removeAttribute(
o);for(let{name:o,value:r}of e.attributes)s.getAttribute(o)!==r&&s.setAttribute(
o,r);"own"in s.dataset||ue(s,e,t);for(let[o,r]of Object.entries(i))s[o]!==r&&(s[o]=
r)}var ze=(s,e)=>e==="open"||e==="tabindex"&&s===document.activeElement;function Ge(s,e,t){
return s.matches("select")?{value:(t?s:e).value}:s.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!t&&s.defaultChecked!==e.defaultChecked?e.defaultChecked:s.
checked}:{value:!t&&s.defaultValue!==e.defaultValue?e.defaultValue:s.value}}var x="stonehenge:1:value:",he="stonehenge:1:game:";function B(s,e){try{return s()??e}catch{return e}}var q=(s,e)=>B(()=>Object.keys(
window[s]),[]).filter(t=>t.startsWith(e)),H=(s,e)=>B(()=>JSON.parse(window[s].getItem(
e)),{}),fe=!1;function ge(){fe||navigator.storage?.persist?.().catch(()=>{}),fe=
!0}var M=s=>B(()=>localStorage.getItem(x+s),null);function ye(s,e,t){if(e===M(s))
return;let n=x+s;e===null?localStorage.removeItem(n):localStorage.setItem(n,e);let i=new StorageEvent(
"storage",{key:n,newValue:e,storageArea:localStorage});dispatchEvent(Object.assign(
i,{writer:t}))}function we(s,e){let t=({key:n,newValue:i,storageArea:o,writer:r})=>{
n?.startsWith(x)&&o===localStorage&&e(n.slice(x.length),i,r)};addEventListener("\
storage",t,{signal:s})}function Je(){let s=q("localStorage",x).map(e=>e.slice(x.
length));return Object.fromEntries(s.map(e=>[e,M(e)]))}var pe=0,Ye=()=>pe=Math.max(
Date.now(),pe+1);function L(s){return q("localStorage",s).map(e=>({...H("localSt\
orage",e),slot:e})).filter(e=>typeof e.text=="string").sort((e,t)=>t.time-e.time)}
var _=class{constructor(e){this.prefix=`${he}${e}:`,this.inHand={};for(let t of L(
this.prefix))this.inHand[this.gameIn(t.slot)]??=t;for(let t of q("sessionStorage",
this.prefix))this.inHand[t.slice(this.prefix.length)]=H("sessionStorage",t)}greeting(){
return{stored:{...Je(),saves:this.listing()},shelved:this.records(),minutesEast:-new Date().
getTimezoneOffset()}}follow(e,t){let n,i=({key:o})=>{o?.startsWith(this.prefix)&&
(clearTimeout(n),n=setTimeout(()=>e.aborted||t(this.listing()),1e3))};addEventListener(
"storage",i,{signal:e})}listing(){let e=L(this.prefix).map(({slot:t,text:n,time:i,
isUnderWay:o})=>({game:this.gameIn(t),text:n,time:i,isUnderWay:o}));return JSON.
stringify(e)}gameIn(e){return e.slice(this.prefix.length).split(":")[0]}records(){
return Object.fromEntries(Object.entries(this.inHand).map(([e,{text:t}])=>[e,t]))}saved(e){
return L(`${this.prefix}${e}:`)}save(e){if(e.kind==="reshelve")return this.putBack(
e);let{game:t,text:n,isNew:i,isUnderWay:o}=e,r=i?this.saved(t).find(h=>h.text===
n):this.inHand[t],c=r&&H("localStorage",r.slot).text===r.text,l=c?r.slot:this.newSlot(
t);localStorage.setItem(l,JSON.stringify({text:n,time:Ye(),isUnderWay:o})),this.
hold(t,{slot:l,text:n}),!c&&(me(this.saved(t),12,l),me(L(he),120,l))}remove({game:e,
text:t}){for(let n of this.saved(e))n.text===t&&localStorage.removeItem(n.slot);
this.inHand[e]?.text===t&&(delete this.inHand[e],sessionStorage.removeItem(this.
prefix+e))}putBack({game:e,text:t,time:n,isUnderWay:i}){let o=this.newSlot(e);localStorage.
setItem(o,JSON.stringify({text:t,time:n,isUnderWay:i})),this.inHand[e]||this.hold(
e,{slot:o,text:t})}newSlot(e){return`${this.prefix}${e}:${Date.now()}-${Math.random()}`}hold(e,t){
this.inHand[e]=t,sessionStorage.setItem(this.prefix+e,JSON.stringify(t))}};function me(s,e,t){
let n=i=>+(i.slot===t||!!i.isUnderWay);s.sort((i,o)=>n(o)-n(i));for(let i of s.slice(
e))localStorage.removeItem(i.slot)}var Qe="This browser will not save anything. Download what you want to keep.";async function Xe({
name:s,url:e}){let t=URL.createObjectURL(await(await fetch(e)).blob());Object.assign(
document.createElement("a"),{href:t,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(
t),6e4)}function Ze({html:s}){document.querySelector("iframe.sh-printer")?.remove();
let e=Object.assign(document.createElement("iframe"),{className:"sh-printer"});e.
setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.print(),e.srcdoc=
s,document.body.append(e)}var ve=new WeakSet;function F(s,e,t){if(!ve.has(s)){if(ve.
add(s),s.kind==="download")return Xe(s);if(s.kind==="print")return Ze(s);try{s.kind===
"set"?ye(s.key,s.text,e):s.kind==="unshelve"?e.remove(s):e.save(s)}catch{t.show(
Qe)}}}var k=(s,e=0)=>[s,e,.09],C=(...s)=>s.map((e,t)=>[e,t*.13,.7]),et={move:[k(220,.25)],
pop:[k(330)],drop:[k(196,.2)],flip:[k(520)],roll:[k(420),k(360,.08),k(300,.19)],
leave:[k(260)],on:C(523),right:C(523,784),wrong:[[147,0,.22]],over:C(392,330,262),
won:C(392,523,659,784,1047)},tt=.07,T;function st(s){if(navigator.userActivation?.
hasBeenActive!==!1){T??=new AudioContext,T.resume();for(let[e,t,n]of s){let i=T.
currentTime+t,o=new OscillatorNode(T,{type:"triangle",frequency:e}),r=new GainNode(
T,{gain:0});r.gain.setValueAtTime(0,i).linearRampToValueAtTime(tt,i+.008),r.gain.
exponentialRampToValueAtTime(1e-4,i+n),o.connect(r).connect(T.destination),o.start(
i),o.stop(i+n)}}}var j=class{follow(e,t){let[n,i]=[this.cue,e?.dataset.sound],o=e===
this.table;if(Object.assign(this,{table:e,cue:i}),i===void 0||!o)return;let c=et[(n===
void 0?"on":i!==n&&i)||t[0]?.effect];c&&st(c)}};var D=720,nt=1590,Se=30,ot=s=>`${100*s/D}%`,it={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function ke(s,[e,t],[n,i]){s.className="sh\
-ghost";let o={left:e-n/2,top:t-i/2,width:n,height:i};for(let[r,c]of Object.entries(
o))s.style[r]=ot(c);return s}var R=class{constructor(e){this.layers=e,this.sound=
new j,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let t=Math.min(
nt,Se*Math.round(e*devicePixelRatio/Se));if(t<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(t))n.setTransform(t/D,0,0,t/D,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let t=Math.max(...e.map(({path:o})=>o.length)),
n={duration:Math.min(620,300+12*t),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:o,size:r,effect:c,path:l}of e){
let h=l.at(-1);c!=="leave"&&i.prepend(ke(this.background(h,r),h,r));let a=ke(document.
createElement("div"),h,r);a.innerHTML=o,i.append(a);let d=m=>m.map((y,w)=>`${100*
(y-h[w])/r[w]}%`),g=[l[0],...l.slice(l.length>1)].map(m=>d(m).join(" ")),p=a.animate(
{translate:g,...it[c]},{...n,fill:"both"});p.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(p)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,t],[n,i]){let o=this.pixels/D,r=document.createElement("canvas");Object.assign(
r,{width:n*o,height:i*o});let c=[(n/2-e)*o,(i/2-t)*o];return r.getContext("2d").
drawImage(this.layers.elements[0],...c),r}};var rt=5e3,be=()=>location.href.split("#")[0],K=s=>s.replace(/\?rules$/,""),z=()=>{
try{return decodeURIComponent(location.hash.slice(1))}catch{return location.hash.
slice(1)}};function Ee(s,e,t){let{shelf:n,ownsAddress:i}=e,[o,r]=[document.createElement(
"div"),document.createElement("div")],[c,l]=[new I,new R(e.layers)];o.className=
`sh-page tex2jax_ignore mathjax_ignore ${i?"sh-whole":"sh-cell"}`,o.append(c.element,
r),s.append(o);let h={},a=new A(o,n.prefix),d=new N(a),g=null,p={};function m(u,f){
a.add(u),u.type!=="hello"&&c.show(""),u.type==="act"&&i&&ge(),e.send(u,f)}function y(u=i?
z():null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in o.dataset};m({type:"\
hello",route:u,address:be(),...f})}function w(u,f=[]){a.forget(),y(u);for(let[v,
b]of f)m(v,b)}function O(){let u=o.querySelector(".sh-theme")&&M("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,v=u||(f?"dark":"light");o.dataset.
theme!==v&&(o.dataset.theme=v)}let V={focus:({selector:u})=>r.querySelector(u)?.
focus({preventScroll:!0}),clear:({selector:u})=>r.querySelectorAll(u).forEach(f=>d.
clear(f)),wipe:({selector:u})=>r.querySelectorAll(u).forEach(f=>f.value=""),reveal:({
selector:u,block:f="center"})=>r.querySelector(u)?.scrollIntoView({block:f}),top:()=>o.
getBoundingClientRect().top<0&&o.scrollIntoView()};function Re(u){let f=Object.assign(
document.createElement("template"),{innerHTML:u.html}),v=document.activeElement;
u.isAnswer&&a.settle(u),oe(r,()=>{U(r,f.content,d.held());let S=r.querySelector(
"[data-own=canvases]");S&&l.element.parentNode!==S&&S.replaceChildren(l.element),
l.animate(u.motions),Object.assign(h,u.icons),de(r,h)}),te(r,v);let b=!u.isPreview&&
a.takeWarning();b&&c.show(b,{label:"OK",use:()=>c.show("")});for(let S of u.requests)
S.kind in V?V[S.kind](S):F(S,n,c);let E=!u.isPreview&&!("ready"in o.dataset);E&&
O(),i&&$e(u,E),!E&&g!==null&&K(u.route)!==K(g)&&V.top(),g=u.route,E&&(o.dataset.
ready="")}function $e({route:u,title:f,answers:v},b){if(document.title!==f&&(document.
title=f),u===z()||a.has(p))return;let E=b||g===null||v&&v===p.serial,S=u!==g&&u===
K(g??""),X=E||S?"replaceState":u!==g&&"pushState";X&&history[X](null,"",`${be()}\
#${u}`)}function Y(){!document.hidden&&r.querySelector("[data-pulse]")&&e.send({
type:"pulse"})}ne(o,t),se(o),ae(o,{ask:m,drafts:d,warn:u=>c.show(u),switchTheme(){
let u=o.dataset.theme==="dark"?"light":"dark";F({kind:"set",key:"theme",text:u},
n,c)}});let Ve=()=>m(p={type:"go",route:z()});i&&addEventListener("hashchange",Ve,
{signal:t}),document.addEventListener("visibilitychange",Y,{signal:t}),we(t,(u,f,v)=>{
u==="theme"&&O(),v!==n&&e.send({type:"stored",key:u,text:f})}),n.follow(t,u=>e.send(
{type:"stored",key:"saves",text:u}));let We=setInterval(Y,rt),Q=new ResizeObserver(
()=>l.fit(l.element.clientWidth)&&y());return Q.observe(l.element),t.addEventListener(
"abort",()=>(clearInterval(We),Q.disconnect())),O(),l.fit(Math.min(s.clientWidth||
innerWidth,innerHeight-70)),{root:o,banner:c,hello:y,startAfresh:w,show:Re,paintTheme:O}}var J="Your game is saved, as far as you see it here.",xe=`The server is not ans\
wering. ${J}`,G=`The connection is lost. ${J}`,at=`This page has gone to sleep. ${J}`,
ct="The kernel has stopped: run the cell again. Your game resumes, or is listed \
under New game.",$=class{constructor(e,t,n,i){Object.assign(this,{kernel:e,page:t,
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
kernel.status)&&(this.isDead=!0),this.isDead&&!this.isVoila?e.show(ct):this.isOpen?
e.text===G&&t():e.show(this.isDead?at:G,this.reconnect)}greetAfterError(e,{msg:t}){
t.header.msg_type==="execute_reply"&&t.content.status==="error"&&this.timer&&this.
page.startAfresh()}asked(){let{banner:e}=this.page;this.isOpen||this.check();let t=()=>!this.
isVoila&&this.kernel.status==="busy",n=()=>e.text||t()||e.show(xe,this.reconnect);
this.timer??=setTimeout(n,8e3),this.doubt??=setTimeout(()=>this.askAfterKernel(),
700)}stopWaiting(){clearTimeout(this.timer),clearTimeout(this.doubt),this.timer=
this.doubt=null}answered(){let{banner:e}=this.page;this.stopWaiting(),[xe,G].includes(
e.text)&&e.show("")}};async function lt(s,e){return s.isShown?e.create_view(s):(s.isShown=!0,{el:s.canvas,
remove:()=>s.isShown=!1})}var Te=0;async function Oe(s,e){let t=s.widget_manager,
n=s.get("_layers").map(c=>c.replace("IPY_MODEL_","")),i=await Promise.all(n.map(
c=>t.get_model(c))),o=await Promise.all(i.map(c=>lt(c,t)));function r(c){for(let l of i)
l.set({width:c,height:c});return i.map(l=>l.ctx)}return Te+=1,e.addEventListener(
"abort",()=>{for(let c of o)c.remove();--Te||r(1)}),{elements:o.map(c=>c.el),resize:r}}function Ae(){let{jpThemeLight:s}=document.body.dataset;return s&&s==="false"}function Ie(s,e){
return s.addEventListener("abort",()=>e.disconnect()),e}function Ne(s,e){let t=[
"data-jp-theme-light"];Ie(e,new MutationObserver(s)).observe(document.body,{attributeFilter:t})}
function Le(s,e,t){function n(){let i=s.style.height&&s.style.height!=="auto";e.
style.setProperty("--screen",i?`${s.offsetHeight}px`:""),e.style.setProperty("--\
shortest",i?"200px":"")}Ie(t,new ResizeObserver(()=>requestAnimationFrame(n))).observe(
s)}function _e(s){if(document.getElementById(s))return;let t=[`.${s}`,`.jp-Outpu\
tArea-child:has(> * > .${s})`].map(n=>`${n} { display: none }`).join("");document.
head.append(Object.assign(document.createElement("style"),{id:s,textContent:t}))}
function Me(s,e){let t=s.closest(".jp-Notebook"),n=e.context?.model;if(!n?.getMetadata(
"stonehenge")?.start_at_top)return;let i=t?.querySelector(".jp-Cell.jp-mod-activ\
e");!(Number(i?.dataset.windowedListIndex)===n.cells.length-1)||t.querySelector(
".sh-page")!==s||(t.querySelector(".jp-Cell").focus({preventScroll:!0}),t.querySelector(
".jp-WindowedPanel-outer")?.scrollTo(0,0))}var Ce="sh-typefaces";function je(s,e){if(document.getElementById(Ce))return;let t=Object.
assign(document.createElement("style"),{id:Ce});document.head.append(t),s.on("ms\
g:custom",({typefaces:n})=>n&&(t.textContent=n)),e.addEventListener("abort",()=>t.
textContent||t.remove());try{s.send({type:"typefaces"})}catch{t.remove()}}var De;async function dt({model:s,el:e,signal:t}){let{kernel:n}=s.widget_manager;
if(!n)return;let i=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??
"{}"),o=s.get("_settings"),r="kernelId"in i,c=o.isApp&&r,l=Math.random();function h(y,w){
if(["hello","go","act"].includes(y.type))m.asked();else if(!m.isOpen)return;try{
s.send({...y,view:l},void 0,w&&[w])}catch{m.check()}}let a=await Oe(s,t);if(t.aborted)
return;e.classList.toggle("sh-widget",!c),De??=new _(o.shelf);let d=()=>c?void 0:
Ae(),g={baseUrl:i.baseUrl},p=Ee(e,{send:h,layers:a,shelf:De,ownsAddress:c,facts:g,
isDark:d},t),m=new $(n,p,r,t);return je(s,t),s.on("msg:custom",y=>{y.typefaces||
(m.answered(),_e(o.stills),"ready"in p.root.dataset||Me(p.root,s.widget_manager),
p.show(y))}),Ne(p.paintTheme,t),Le(e,p.root,t),p.hello(),()=>h({type:"goodbye"})}
var Jt={render:dt};export{Jt as default};
