/* Written from widgets/web by `make bundles`. */
var Pe="Your last move may not have reached the game. If it is missing, play it \
again.",Be="What you did last may not have been saved. If it is missing, do it a\
gain.";function X(t){let e=t.filter(({type:s,action:n})=>s==="act"&&n!=="pick");
return e.some(({action:s})=>s==="move"||s==="typed")?Pe:e.length?Be:""}var I=class{#e=[];#t=0;#s="";constructor(e,s){
Object.assign(this,{root:e,key:`stonehenge-unanswered:${s}`});try{this.#s=sessionStorage.
getItem(this.key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=
++this.#t,this.#e.push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){
let n=s?1:this.#e.findIndex(({serial:i})=>i===e)+1;this.#s||=X(this.#e.splice(0,
n).slice(0,-1)),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||X(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var N=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var Z=new WeakSet;function ee(t,e){for(let s of t.querySelectorAll("[data-delibe\
rate]"))if(s.contains(document.activeElement)&&document.activeElement!==e&&(s.tabIndex=
-1,s.focus({preventScroll:!0})),!Z.has(s)){Z.add(s);for(let n of s.querySelectorAll(
"button, a"))n.animate({pointerEvents:["none","none"]},500)}}var C=class{#e=new Map;#t=new WeakMap;constructor(e){this.asks=e}edit(e){this.#e.
set(e,null)}send(e,s){for(let n of e)this.#e.has(n)&&this.#e.set(n,s),this.#t.set(
n,n.value)}held(){for(let[n,i]of this.#e)(!n.isConnected||i&&!this.asks.has(i))&&
this.#e.delete(n);let e=document.activeElement,s=e?.matches("textarea, input:not\
([type=checkbox], [type=radio])");return new Set([...s?[e]:[],...this.#e.keys()])}clear(e){
let s=this.#e.has(e)?this.#t.get(e)??"":e.value;e.value.startsWith(s)&&e.setRangeText(
"",0,s.length),this.#t.delete(e)}};function te(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),i=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),o=s.closest(".sh-drawer, .sh-panels"),a=c=>getComputedStyle(c).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||o&&!i)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(a)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var ze=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function se(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,i=>i.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function ne(t,e){let s=t.
contains(document.activeElement)?document.activeElement:null,n=s?.matches(":focu\
s-visible");if(e(),!s)return;let i=s.matches(".sh-choices, .sh-body");if(s===document.
activeElement&&!s.disabled&&!i)return;let o=ze.map(a=>t.querySelector(a)).find(Boolean);
o.matches(".sh-body")&&(o.tabIndex=-1),o.focus({preventScroll:!n})}function oe(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function ie(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0}),n&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function He(t){if(!t)return{};let e={};for(let{name:s,type:n,value:i,checked:o}of t.
elements)!s||n==="file"||n==="radio"&&!o||(e[s]=n==="checkbox"&&!o?"":i);return e}
var Ke=150,Ye=40;function ae(t,{ask:e,drafts:s,warn:n,switchTheme:i}){let o,a;function c(){
let r=a;clearTimeout(o),o=a=null;let u=r?.closest("[data-change]");u&&l(r,u.dataset.
change,u===r?r.value:"")}function l(r,u,g="",p){c();let m=r.closest("form"),y=r.
closest("[data-at]")?.dataset.at??"",w={type:"act",action:u,value:g,at:y,form:He(
m)};s.send(m?.elements??[r],w),e(w,p)}function h(r){r.preventDefault();let u=r.target.
closest("form");u.dataset.submit&&u.reportValidity()&&l(u,u.dataset.submit)}t.addEventListener(
"click",r=>{let u=r.target.closest("button, a[href^='#']");if(!u)return;if(u.matches(
"a")){r.preventDefault(),r.stopPropagation(),c(),e({type:"go",route:u.getAttribute(
"href").slice(1)});return}if(r.detail===2&&!("repeat"in u.dataset))return r.preventDefault();
if(u.matches("form [type=submit]"))return h(r);u.dataset.speak&&oe(u.dataset.speak),
u.dataset.copy&&ie(u.dataset.copy,u);let{move:g,pick:p,action:m,value:y}=u.dataset,
w=g??u.dataset.try;w!==void 0?l(u,"move",w):p!==void 0?l(u,"pick",p):m?l(u,m,y):
"themeSwitch"in u.dataset&&i()}),t.addEventListener("submit",h),t.addEventListener(
"keydown",r=>{let u=r.target.matches("form input:not([type=file])");r.key==="Ent\
er"&&u&&!r.isComposing&&h(r),r.key==="Escape"&&t.querySelector("[data-escape]")?.
click();let g=r.target.matches(":is(button, a):not([data-repeat])");r.key==="Ent\
er"&&r.repeat&&g&&r.preventDefault()}),t.addEventListener("input",({target:r})=>{
if(r.type!=="file"){if(a!==r&&c(),s.edit(r),a=r,r.matches("select, [type=checkbo\
x], [type=radio]"))return c();if(r.type==="range")return void(o??=setTimeout(c,Ye));
clearTimeout(o),o=setTimeout(c,Ke)}}),t.addEventListener("change",async({target:r})=>{
let u=r.dataset.upload&&r.files[0];u&&(u.size>Number(r.dataset.limit)?n(r.dataset.
tooLarge):l(r,r.dataset.upload,u.name,await u.arrayBuffer()),r.value="")})}function V({nodeName:t,dataset:e,name:s}){return t==="svg"?t:`${t}:${e?.key??e?.
own??e?.action??s??""}`}var ce=new WeakMap;function P(t,e,s){let n=new Map;for(let i of s){
let o=l=>[...l.querySelectorAll(i.localName)].filter(h=>F(h,l)===F(i,t)),[a,c]=[
i,t.contains(i)&&o(e)[o(t).indexOf(i)]];for(;c&&c!==e;[a,c]=[a.parentNode,c.parentNode])
!n.has(c)&&![...n.values()].includes(a)&&n.set(c,a)}ue(t,e,{held:s,pins:n})}var re=new WeakMap;
function le(t,e){for(let s of t.querySelectorAll("svg[data-own]")){if(s.firstChild&&
re.get(s)===s.dataset.own)continue;re.set(s,s.dataset.own);let n=s.cloneNode();n.
innerHTML=e[s.dataset.own]??"",P(s,n,new Set)}}var F=(t,e)=>t===e?"":F(t.parentNode,
e)+V(t);function ue(t,e,s){let n=[...e.childNodes],i=n.map(l=>{let h=s.pins.get(
l);return h?.parentNode===t?h:void 0}),o=new Map;for(let l of t.childNodes){if(i.
includes(l))continue;let h=V(l);o.has(h)?o.get(h).push(l):o.set(h,[l])}let a=n.map(
(l,h)=>i[h]??o.get(V(l))?.shift());for(let l of o.values())l.forEach(h=>h.remove());
let c=t.firstChild;n.forEach((l,h)=>{let r=a[h],u=r??l.cloneNode(!0);u===c||i[h]?
c=u.nextSibling:t.insertBefore(u,c),r&&!ce.get(r)?.isEqualNode(l)&&Ge(r,l,s),ce.
set(u,l)})}function Ge(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;
return}let i=t.matches("input:not([type=file]), textarea, select")&&Je(t,e,s.held.
has(t));for(let{name:o}of[...t.attributes])!e.hasAttribute(o)&&!Qe(t,o)&&t.removeAttribute(
o);for(let{name:o,value:a}of e.attributes)t.getAttribute(o)!==a&&t.setAttribute(
o,a);"own"in t.dataset||ue(t,e,s);for(let[o,a]of Object.entries(i))t[o]!==a&&(t[o]=
a)}var Qe=(t,e)=>e==="open"||e==="tabindex"&&t===document.activeElement;function Je(t,e,s){
return t.matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.
checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}async function Xe({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function Ze({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var de=new WeakSet;function he(t,e){if(!de.
has(t)){if(de.add(t),t.kind==="download")return Xe(t);if(t.kind==="print")return Ze(
t);e.change(t.changes)}}var k=(t,e=0)=>[t,e,.09],M=(...t)=>t.map((e,s)=>[e,s*.13,.7]),et={move:[k(220,.25)],
pop:[k(330)],drop:[k(196,.2)],flip:[k(520)],roll:[k(420),k(360,.08),k(300,.19)],
leave:[k(260)],on:M(523),right:M(523,784),wrong:[[147,0,.22]],over:M(392,330,262),
won:M(392,523,659,784,1047)},tt=.07,x;function st(t){if(navigator.userActivation?.
hasBeenActive!==!1){x??=new AudioContext,x.resume();for(let[e,s,n]of t){let i=x.
currentTime+s,o=new OscillatorNode(x,{type:"triangle",frequency:e}),a=new GainNode(
x,{gain:0});a.gain.setValueAtTime(0,i).linearRampToValueAtTime(tt,i+.008),a.gain.
exponentialRampToValueAtTime(1e-4,i+n),o.connect(a).connect(x.destination),o.start(
i),o.stop(i+n)}}}var _=class{follow(e,s){let[n,i]=[this.cue,e?.dataset.sound],o=e===
this.table;if(Object.assign(this,{table:e,cue:i}),i===void 0||!o)return;let c=et[(n===
void 0?"on":i!==n&&i)||s[0]?.effect];c&&st(c)}};var D=720,nt=1590,fe=30,ot=t=>`${100*t/D}%`,it={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function pe(t,[e,s],[n,i]){t.className="sh\
-ghost";let o={left:e-n/2,top:s-i/2,width:n,height:i};for(let[a,c]of Object.entries(
o))t.style[a]=ot(c);return t}var j=class{constructor(e){this.layers=e,this.sound=
new _,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
nt,fe*Math.round(e*devicePixelRatio/fe));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/D,0,0,s/D,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let s=Math.max(...e.map(({path:o})=>o.length)),
n={duration:Math.min(620,300+12*s),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:o,size:a,effect:c,path:l}of e){
let h=l.at(-1);c!=="leave"&&i.prepend(pe(this.background(h,a),h,a));let r=pe(document.
createElement("div"),h,a);r.innerHTML=o,i.append(r);let u=m=>m.map((y,w)=>`${100*
(y-h[w])/a[w]}%`),g=[l[0],...l.slice(l.length>1)].map(m=>u(m).join(" ")),p=r.animate(
{translate:g,...it[c]},{...n,fill:"both"});p.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(p)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,i]){let o=this.pixels/D,a=document.createElement("canvas");Object.assign(
a,{width:n*o,height:i*o});let c=[(n/2-e)*o,(i/2-s)*o];return a.getContext("2d").
drawImage(this.layers.elements[0],...c),a}};var q="stonehenge:",at=/^1:(value:)?/;function T(t,e){try{return t()??e}catch{return e}}var ge=t=>t.startsWith("2:tab-"),
R=t=>ge(t)?sessionStorage:localStorage,ye=t=>q+(t.startsWith("2:")?"":"1:value:")+
t,B=t=>t.slice(q.length).replace(at,""),we=t=>T(()=>R(t).getItem(ye(t)),null),ve=t=>T(
()=>JSON.parse(we(`2:${t}`)),null),me=!1;function be(){me||navigator.storage?.persist?.().
catch(()=>{}),me=!0}var W=class{#e=new Map;constructor(e){this.shelf=e}get isFull(){
return this.#e.size>0}greeting(){let e=["localStorage","sessionStorage"].flatMap(
s=>T(()=>Object.entries(window[s]),[])).filter(([s])=>s.startsWith(q)).map(([s,n])=>[
B(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),shelf:this.shelf}}change(e={}){
let s=Object.entries(e),n=s.every(([,o])=>o===null);for(let[o,a]of s)this.#e.set(
o,a),n&&T(()=>this.#t(o,a));let i=[...this.#e].sort((o,a)=>(o[1]===null)-(a[1]===
null));T(()=>i.forEach(([o,a])=>this.#t(o,a)))}#t(e,s){let n=ye(e);s===null?R(e).
removeItem(n):R(e).setItem(n,s),this.#e.delete(e);let i=new StorageEvent("storag\
e",{key:n,storageArea:R(e)});dispatchEvent(Object.assign(i,{writer:this}))}follow(e,s){
let n=new Set,i,o=()=>{clearTimeout(i),i=null;let c=Object.fromEntries([...n].map(
l=>[l,we(l)]));n.size&&!e.aborted&&s(c),n.clear()},a=({key:c,writer:l})=>{!c?.startsWith(
q)||l===this||ge(B(c))||(n.add(B(c)),i??=setTimeout(o,200))};return addEventListener(
"storage",a,{signal:e}),o}};var ct=5e3,z="This browser will not save anything more: its storage is full, or \
blocked. Delete some saved games, or download what you want to keep.",ke=()=>location.
href.split("#")[0],Se=()=>`${new Date().toDateString()} ${new Date().getTimezoneOffset()}`,
H=t=>t.replace(/\?rules$/,""),K=()=>{try{return decodeURIComponent(location.hash.
slice(1))}catch{return location.hash.slice(1)}};function Ee(t,e,s){let{store:n,ownsAddress:i}=e,
[o,a]=[document.createElement("div"),document.createElement("div")],[c,l]=[new N,
new j(e.layers)];o.className=`sh-page tex2jax_ignore mathjax_ignore ${i?"sh-whol\
e":"sh-cell"}`,o.append(c.element,a),t.append(o);let h={},r=new I(o,n.shelf),u=new C(
r),g=null,p={},m;function y(d,f){let v={now:Date.now(),minutesEast:-new Date().getTimezoneOffset()};
m=Se(),e.send(Object.assign(d,v,{isFull:n.isFull}),f)}function w(d,f){Ve(),r.add(
d),d.type!=="hello"&&c.text!==z&&c.show(""),d.type==="act"&&i&&be(),y(d,f)}function A(d=i?
K():null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in o.dataset};w({type:"\
hello",route:d,address:ke(),...f})}function Re(d,f=[]){r.forget(),A(d);for(let[v,
S]of f)w(v,S)}function O(){let d=o.querySelector(".sh-theme")&&ve("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,v=["dark","light"].includes(d)?
d:f?"dark":"light";o.dataset.theme!==v&&(o.dataset.theme=v)}let U={focus:({selector:d})=>a.
querySelector(d)?.focus({preventScroll:!0}),clear:({selector:d})=>a.querySelectorAll(
d).forEach(f=>u.clear(f)),wipe:({selector:d})=>a.querySelectorAll(d).forEach(f=>f.
value=""),reveal:({selector:d,block:f="center"})=>a.querySelector(d)?.scrollIntoView(
{block:f}),top:()=>o.getBoundingClientRect().top<0&&o.scrollIntoView()},qe={label:"\
Saved games",use:()=>w({type:"go",route:"saved"})};function We(d){let f=Object.assign(
document.createElement("template"),{innerHTML:d.html}),v=document.activeElement;
d.isAnswer&&r.settle(d),ne(a,()=>{P(a,f.content,u.held());let b=a.querySelector(
"[data-own=canvases]");b&&l.element.parentNode!==b&&b.replaceChildren(l.element),
l.animate(d.motions),Object.assign(h,d.icons),le(a,h)}),ee(a,v);let S=!d.isPreview&&
r.takeWarning();S&&c.show(S,{label:"OK",use:()=>c.show("")});let L=n.isFull;for(let b of d.
requests)b.kind in U?U[b.kind](b):he(b,n);L&&n.change(),n.isFull&&!S?c.show(z,i&&
qe):c.text===z&&c.show(""),n.isFull!==L&&y({type:"stored"});let E=!d.isPreview&&
!("ready"in o.dataset);E&&O(),i&&$e(d,E),!E&&g!==null&&H(d.route)!==H(g)&&U.top(),
g=d.route,E&&(o.dataset.ready="")}function $e({route:d,title:f,answers:v},S){if(document.
title!==f&&(document.title=f),d===K()||r.has(p))return;let L=S||g===null||v&&v===
p.serial,E=d!==g&&d===H(g??""),b=L||E?"replaceState":d!==g&&"pushState";b&&history[b](
null,"",`${ke()}#${d}`)}function Q(){document.hidden||(a.querySelector("[data-pu\
lse]")&&e.send({type:"pulse"}),m&&m!==Se()&&y({type:"stored"}))}se(o,s),te(o),ae(
o,{ask:w,drafts:u,warn:d=>c.show(d),switchTheme(){let d=o.dataset.theme==="dark"?
"light":"dark",f={"2:theme":JSON.stringify(d)};n.change(f),O(),y({type:"stored",
changes:f})}});let Ue=()=>w(p={type:"go",route:K()});i&&addEventListener("hashch\
ange",Ue,{signal:s}),document.addEventListener("visibilitychange",Q,{signal:s});
let Ve=n.follow(s,d=>{O(),y({type:"stored",changes:d})}),Fe=setInterval(Q,ct),J=new ResizeObserver(
()=>l.fit(l.element.clientWidth)&&A());return J.observe(l.element),s.addEventListener(
"abort",()=>(clearInterval(Fe),J.disconnect())),O(),l.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:o,banner:c,hello:A,startAfresh:Re,show:We,paintTheme:O}}var G="Your game is saved, as far as you see it here.",xe=`The server is not ans\
wering. ${G}`,Y=`The connection is lost. ${G}`,rt=`This page has gone to sleep. ${G}`,
lt="The kernel has stopped: run the cell again. Your game resumes, or is listed \
under New game.",$=class{constructor(e,s,n,i){Object.assign(this,{kernel:e,page:s,
isVoila:n});let o=[e.connectionStatusChanged,e.statusChanged];for(let l of o)l.connect(
this.check,this);e.anyMessage.connect(this.greetAfterError,this);let a=()=>document.
hidden||this.askAfterKernel(),c=setInterval(a,2e4);document.addEventListener("vi\
sibilitychange",a,{signal:i}),i.addEventListener("abort",()=>{this.stopWaiting(),
clearInterval(c);for(let l of o)l.disconnect(this.check,this);e.anyMessage.disconnect(
this.greetAfterError,this)})}get(e){let{baseUrl:s,token:n}=this.kernel.serverSettings,
i=document.cookie.match(/\b_xsrf=([^;]*)/)?.[1]??"",o=n?{Authorization:`token ${n}`}:
{"X-XSRFToken":i},a=`${s}api${e}?no_track_activity=1`;return fetch(a,{cache:"no-\
store",headers:o}).catch(()=>null)}async askAfterKernel(){!this.isVoila||!this.isOpen||
(await this.get(`/kernels/${this.kernel.id}`))?.status===404&&(this.isDead=!0,this.
check())}reconnect={label:"Reconnect",use:async e=>{let s=await this.get("");(s?.
ok&&await s.json().catch(()=>null))?.version?location.reload():e.textContent="St\
ill away: try again"}};get isOpen(){return!this.isDead&&this.kernel.connectionStatus===
"connected"}check(){let{banner:e,hello:s}=this.page;/restarting|dead/.test(this.
kernel.status)&&(this.isDead=!0),this.isDead&&!this.isVoila?e.show(lt):this.isOpen?
e.text===Y&&s():e.show(this.isDead?rt:Y,this.reconnect)}greetAfterError(e,{msg:s}){
s.header.msg_type==="execute_reply"&&s.content.status==="error"&&this.timer&&this.
page.startAfresh()}asked(){let{banner:e}=this.page;this.isOpen||this.check();let s=()=>!this.
isVoila&&this.kernel.status==="busy",n=()=>e.text||s()||e.show(xe,this.reconnect);
this.timer??=setTimeout(n,8e3),this.doubt??=setTimeout(()=>this.askAfterKernel(),
700)}stopWaiting(){clearTimeout(this.timer),clearTimeout(this.doubt),this.timer=
this.doubt=null}answered(){let{banner:e}=this.page;this.stopWaiting(),[xe,Y].includes(
e.text)&&e.show("")}};async function ut(t,e){return t.isShown?e.create_view(t):(t.isShown=!0,{el:t.canvas,
remove:()=>t.isShown=!1})}var Oe=0;async function Te(t,e){let s=t.widget_manager,
n=t.get("_layers").map(c=>c.replace("IPY_MODEL_","")),i=await Promise.all(n.map(
c=>s.get_model(c))),o=await Promise.all(i.map(c=>ut(c,s)));function a(c){for(let l of i)
l.set({width:c,height:c});return i.map(l=>l.ctx)}return Oe+=1,e.addEventListener(
"abort",()=>{for(let c of o)c.remove();--Oe||a(1)}),{elements:o.map(c=>c.el),resize:a}}function Ae(){let{jpThemeLight:t}=document.body.dataset;return t&&t==="false"}function Le(t,e){
return t.addEventListener("abort",()=>e.disconnect()),e}function Ie(t,e){let s=[
"data-jp-theme-light"];Le(e,new MutationObserver(t)).observe(document.body,{attributeFilter:s})}
function Ne(t,e,s){function n(){let i=t.style.height&&t.style.height!=="auto";e.
style.setProperty("--screen",i?`${t.offsetHeight}px`:""),e.style.setProperty("--\
shortest",i?"200px":"")}Le(s,new ResizeObserver(()=>requestAnimationFrame(n))).observe(
t)}function Ce(t){if(document.getElementById(t))return;let s=[`.${t}`,`.jp-Outpu\
tArea-child:has(> * > .${t})`].map(n=>`${n} { display: none }`).join("");document.
head.append(Object.assign(document.createElement("style"),{id:t,textContent:s}))}
function Me(t,e){let s=t.closest(".jp-Notebook"),n=e.context?.model;if(!n?.getMetadata(
"stonehenge")?.start_at_top)return;let i=s?.querySelector(".jp-Cell.jp-mod-activ\
e");!(Number(i?.dataset.windowedListIndex)===n.cells.length-1)||s.querySelector(
".sh-page")!==t||(s.querySelector(".jp-Cell").focus({preventScroll:!0}),s.querySelector(
".jp-WindowedPanel-outer")?.scrollTo(0,0))}var _e="sh-typefaces";function De(t,e){if(document.getElementById(_e))return;let s=Object.
assign(document.createElement("style"),{id:_e});document.head.append(s),t.on("ms\
g:custom",({typefaces:n})=>n&&(s.textContent=n)),e.addEventListener("abort",()=>s.
textContent||s.remove());try{t.send({type:"typefaces"})}catch{s.remove()}}var je;async function dt({model:t,el:e,signal:s}){let{kernel:n}=t.widget_manager;
if(!n)return;let i=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??
"{}"),o=t.get("_settings"),a="kernelId"in i,c=o.isApp&&a,l=Math.random();function h(y,w){
if(["hello","go","act"].includes(y.type))m.asked();else if(!m.isOpen)return;try{
t.send({...y,view:l},void 0,w&&[w])}catch{m.check()}}let r=await Te(t,s);if(s.aborted)
return;e.classList.toggle("sh-widget",!c),je??=new W(o.shelf);let u=()=>c?void 0:
Ae(),g={baseUrl:i.baseUrl},p=Ee(e,{send:h,layers:r,store:je,ownsAddress:c,facts:g,
isDark:u},s),m=new $(n,p,a,s);return De(t,s),t.on("msg:custom",y=>{y.typefaces||
(m.answered(),Ce(o.stills),"ready"in p.root.dataset||Me(p.root,t.widget_manager),
p.show(y))}),Ie(p.paintTheme,s),Ne(e,p.root,s),p.hello(),()=>h({type:"goodbye"})}
var Gt={render:dt};export{Gt as default};
