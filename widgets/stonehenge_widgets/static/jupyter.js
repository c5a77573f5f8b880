/* Written from widgets/web by `make bundles`. */
var Ce="Your last move may not have reached the game. If it is missing, play it \
again.",_e="What you did last may not have been saved. If it is missing, do it a\
gain.";function z(t){let e=t.filter(({type:n,action:s})=>n==="act"&&s!=="pick");
return e.some(({action:n})=>n==="move"||n==="typed")?Ce:e.length?_e:""}var T=class{#e=[];#t=0;#n="";constructor(e,n){
Object.assign(this,{root:e,key:`stonehenge:1:unanswered:${n}`});try{this.#n=sessionStorage.
getItem(this.key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=
++this.#t,this.#e.push(e),this.#s()}forget(){this.#e=[]}settle({answers:e,isPreview:n}){
let s=n?1:this.#e.findIndex(({serial:i})=>i===e)+1;this.#n||=z(this.#e.splice(0,
s).slice(0,-1)),this.#s()}takeWarning(){let e=this.#n;return this.#n="",e&&this.#s(),
e}#s(){this.root.dataset.unanswered=this.#e.length;let e=this.#n||z(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var A=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,n){if(this.
text===e||(this.element.textContent=this.text=e,!n))return;let s=Object.assign(document.
createElement("button"),{textContent:n.label});s.onclick=()=>n.use(s),this.element.
append(s)}};var K=new WeakSet;function G(t,e){for(let n of t.querySelectorAll("[data-deliber\
ate]"))if(n.contains(document.activeElement)&&document.activeElement!==e&&(n.tabIndex=
-1,n.focus({preventScroll:!0})),!K.has(n)){K.add(n);for(let s of n.querySelectorAll(
"button, a"))s.animate({pointerEvents:["none","none"]},500)}}var L=class{#e=new Map;#t=new WeakMap;constructor(e){this.asks=e}edit(e){this.#e.
set(e,null)}send(e,n){for(let s of e)this.#e.has(s)&&this.#e.set(s,n),this.#t.set(
s,s.value)}held(){for(let[s,i]of this.#e)(!s.isConnected||i&&!this.asks.has(i))&&
this.#e.delete(s);let e=document.activeElement,n=e?.matches("textarea, input:not\
([type=checkbox], [type=radio])");return new Set([...n?[e]:[],...this.#e.keys()])}clear(e){
let n=this.#e.has(e)?this.#t.get(e)??"":e.value;e.value.startsWith(n)&&e.setRangeText(
"",0,n.length),this.#t.delete(e)}};var Me=["[data-first]",".sh-choices :is([data-move], .sh-primary):not(details:no\
t([open]) *)",".sh-choices > :not(details) button",".sh-choices",".sh-body"];function Y(t,e){
t.tabIndex=-1;for(let s of["keydown","keypress","keyup"])t.addEventListener(s,i=>i.
stopPropagation());let n=({target:s})=>{s instanceof Element&&t.contains(s)&&(s.
dataset.lmSuppressShortcuts="")};addEventListener("keydown",n,{capture:!0,signal:e})}
function J(t,e){let n=t.contains(document.activeElement)?document.activeElement:
null,s=n?.matches(":focus-visible");if(e(),!n)return;let i=n.matches(".sh-choice\
s, .sh-body");if(n===document.activeElement&&!n.disabled&&!i)return;let o=Me.map(
a=>t.querySelector(a)).find(Boolean);o.matches(".sh-body")&&(o.tabIndex=-1),o.focus(
{preventScroll:!s})}function Q(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function X(t,e){
let n=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});n.
className="sh-unseen",e.after(n),n.select();let s=document.execCommand("copy");n.
remove(),e.focus({preventScroll:!0}),s&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function je(t){if(!t)return{};let e={};for(let{name:n,type:s,value:i,checked:o}of t.
elements)!n||s==="file"||s==="radio"&&!o||(e[n]=s==="checkbox"&&!o?"":i);return e}
var Re=150,De=40;function Z(t,{ask:e,drafts:n,warn:s,switchTheme:i}){let o,a;function c(){
let r=a;clearTimeout(o),o=a=null;let d=r?.closest("[data-change]");d&&l(r,d.dataset.
change,d===r?r.value:"")}function l(r,d,m="",f){c();let g=r.closest("form"),y=r.
closest("[data-at]")?.dataset.at??"",v={type:"act",action:d,value:m,at:y,form:je(
g)};n.send(g?.elements??[r],v),e(v,f)}function h(r){r.preventDefault();let d=r.target.
closest("form");d.dataset.submit&&d.reportValidity()&&l(d,d.dataset.submit)}t.addEventListener(
"click",r=>{let d=r.target.closest("button, a[href^='#']");if(!d)return;if(d.matches(
"a")){r.preventDefault(),r.stopPropagation(),c(),e({type:"go",route:d.getAttribute(
"href").slice(1)});return}if(r.detail===2&&!("repeat"in d.dataset))return r.preventDefault();
if(d.matches("form [type=submit]"))return h(r);d.dataset.speak&&Q(d.dataset.speak),
d.dataset.copy&&X(d.dataset.copy,d);let{move:m,pick:f,action:g,value:y}=d.dataset,
v=m??d.dataset.try;v!==void 0?l(d,"move",v):f!==void 0?l(d,"pick",f):g?l(d,g,y):
"themeSwitch"in d.dataset&&i()}),t.addEventListener("submit",h),t.addEventListener(
"keydown",r=>{let d=r.target.matches("form input:not([type=file])");r.key==="Ent\
er"&&d&&!r.isComposing&&h(r),r.key==="Escape"&&t.querySelector("[data-escape]")?.
click();let m=r.target.matches(":is(button, a):not([data-repeat])");r.key==="Ent\
er"&&r.repeat&&m&&r.preventDefault()}),t.addEventListener("input",({target:r})=>{
if(r.type!=="file"){if(a!==r&&c(),n.edit(r),a=r,r.matches("select, [type=checkbo\
x], [type=radio]"))return c();if(r.type==="range")return void(o??=setTimeout(c,De));
clearTimeout(o),o=setTimeout(c,Re)}}),t.addEventListener("change",async({target:r})=>{
let d=r.dataset.upload&&r.files[0];d&&(d.size>Number(r.dataset.limit)?s(r.dataset.
tooLarge):l(r,r.dataset.upload,d.name,await d.arrayBuffer()),r.value="")})}function R({nodeName:t,dataset:e,name:n}){return`${t}:${e?.key??e?.own??e?.action??
n??""}`}var ee=new WeakMap;function te(t,e,n){let s=new Map;for(let i of n){let o=l=>[
...l.querySelectorAll(i.localName)].filter(h=>D(h,l)===D(i,t)),[a,c]=[i,t.contains(
i)&&o(e)[o(t).indexOf(i)]];for(;c&&c!==e;[a,c]=[a.parentNode,c.parentNode])!s.has(
c)&&![...s.values()].includes(a)&&s.set(c,a)}ne(t,e,{held:n,pins:s})}var D=(t,e)=>t===
e?"":D(t.parentNode,e)+R(t);function ne(t,e,n){let s=[...e.childNodes],i=s.map(l=>{
let h=n.pins.get(l);return h?.parentNode===t?h:void 0}),o=new Map;for(let l of t.
childNodes){if(i.includes(l))continue;let h=R(l);o.has(h)?o.get(h).push(l):o.set(
h,[l])}let a=s.map((l,h)=>i[h]??o.get(R(l))?.shift());for(let l of o.values())l.
forEach(h=>h.remove());let c=t.firstChild;s.forEach((l,h)=>{let r=a[h],d=r??l.cloneNode(
!0);d===c||i[h]?c=d.nextSibling:t.insertBefore(d,c),r&&!ee.get(r)?.isEqualNode(l)&&
Pe(r,l,n),ee.set(d,l)})}function Pe(t,e,n){if(t.nodeType!==Node.ELEMENT_NODE){t.
nodeValue=e.nodeValue;return}let i=t.matches("input:not([type=file]), textarea, \
select")&&$e(t,e,n.held.has(t));for(let{name:o}of[...t.attributes])!e.hasAttribute(
o)&&!Ve(t,o)&&t.removeAttribute(o);for(let{name:o,value:a}of e.attributes)t.getAttribute(
o)!==a&&t.setAttribute(o,a);"own"in t.dataset||ne(t,e,n);for(let[o,a]of Object.entries(
i))t[o]!==a&&(t[o]=a)}var Ve=(t,e)=>e==="open"||e==="tabindex"&&t===document.activeElement;
function $e(t,e,n){return t.matches("select")?{value:(n?t:e).value}:t.matches("[\
type=checkbox], [type=radio]")?{checked:!n&&t.defaultChecked!==e.defaultChecked?
e.defaultChecked:t.checked}:{value:!n&&t.defaultValue!==e.defaultValue?e.defaultValue:
t.value}}var k="stonehenge:1:value:",se="stonehenge:1:game:";function V(t,e){try{return t()??e}catch{return e}}var $=(t,e)=>V(()=>Object.keys(
window[t]),[]).filter(n=>n.startsWith(e)),P=(t,e)=>V(()=>JSON.parse(window[t].getItem(
e)),{}),oe=!1;function re(){oe||navigator.storage?.persist?.().catch(()=>{}),oe=
!0}var C=t=>V(()=>localStorage.getItem(k+t),null);function ae(t,e,n){if(e===C(t))
return;let s=k+t;e===null?localStorage.removeItem(s):localStorage.setItem(s,e);let i=new StorageEvent(
"storage",{key:s,newValue:e,storageArea:localStorage});dispatchEvent(Object.assign(
i,{writer:n}))}function ce(t,e){let n=({key:s,newValue:i,storageArea:o,writer:a})=>{
s?.startsWith(k)&&o===localStorage&&e(s.slice(k.length),i,a)};addEventListener("\
storage",n,{signal:t})}function Ue(){let t=$("localStorage",k).map(e=>e.slice(k.
length));return Object.fromEntries(t.map(e=>[e,C(e)]))}function I(t){return $("l\
ocalStorage",t).map(e=>({...P("localStorage",e),slot:e})).filter(e=>typeof e.text==
"string").sort((e,n)=>n.time-e.time)}var N=class{constructor(e){this.prefix=`${se}${e}\
:`,this.inHand={};for(let n of I(this.prefix))this.inHand[this.gameIn(n.slot)]??=
n;for(let n of $("sessionStorage",this.prefix))this.inHand[n.slice(this.prefix.length)]=
P("sessionStorage",n)}greeting(){return{stored:{...Ue(),saves:this.listing()},shelved:this.
records(),minutesEast:-new Date().getTimezoneOffset()}}follow(e,n){let s,i=({key:o})=>{
o?.startsWith(this.prefix)&&(clearTimeout(s),s=setTimeout(()=>e.aborted||n(this.
listing()),1e3))};addEventListener("storage",i,{signal:e})}listing(){let e=I(this.
prefix).map(({slot:n,text:s,time:i,isUnderWay:o})=>({game:this.gameIn(n),text:s,
time:i,isUnderWay:o}));return JSON.stringify(e)}gameIn(e){return e.slice(this.prefix.
length).split(":")[0]}records(){return Object.fromEntries(Object.entries(this.inHand).
map(([e,{text:n}])=>[e,n]))}saved(e){return I(`${this.prefix}${e}:`)}save({game:e,
text:n,label:s,isNew:i,isUnderWay:o}){let a=i?this.saved(e).find(r=>r.text===n):
this.inHand[e],c=a&&P("localStorage",a.slot).text===a.text,l=Date.now(),h=c?a.slot:
`${this.prefix}${e}:${l}-${Math.random()}`;localStorage.setItem(h,JSON.stringify(
{text:n,label:s,time:l,isUnderWay:o})),this.inHand[e]={slot:h,text:n},sessionStorage.
setItem(this.prefix+e,JSON.stringify({slot:h,text:n})),!c&&(ie(this.saved(e),12,
h),ie(I(se),120,h))}};function ie(t,e,n){let s=i=>+(i.slot===n||!!i.isUnderWay);
t.sort((i,o)=>s(o)-s(i));for(let i of t.slice(e))localStorage.removeItem(i.slot)}var Be="This browser will not save anything. Download what you want to keep.";async function We({
name:t,url:e}){let n=URL.createObjectURL(await(await fetch(e)).blob());Object.assign(
document.createElement("a"),{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(
n),6e4)}function He({html:t}){document.querySelector("iframe.sh-printer")?.remove();
let e=Object.assign(document.createElement("iframe"),{className:"sh-printer"});e.
setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.print(),e.srcdoc=
t,document.body.append(e)}var le=new WeakSet;function U(t,e,n){if(!le.has(t)){if(le.
add(t),t.kind==="download")return We(t);if(t.kind==="print")return He(t);try{t.kind===
"set"?ae(t.key,t.text,e):t.kind==="unshelve"?e.remove(t):e.save(t)}catch{n.show(
Be)}}}var qe=t=>`${100*t/720}%`,Fe={pop:{scale:[.2,1.15,1],opacity:[0,1,1]},drop:{transform:[
"translateY(-60%)","none"],opacity:[0,1]},flip:{scale:["0 1","1 1"]},roll:{rotate:[
"-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{scale:[1,1.5],opacity:[1,0]},
move:{}};function de(t,[e,n],[s,i]){t.className="sh-ghost";let o={left:e-s/2,top:n-
i/2,width:s,height:i};for(let[a,c]of Object.entries(o))t.style[a]=qe(c);return t}
var _=class{constructor(e){this.layers=e,this.element=document.createElement("di\
v"),this.element.inert=!0,this.ghosts=document.createElement("div"),this.element.
append(...e.elements,this.ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){
let n=Math.min(1590,30*Math.round(e*devicePixelRatio/30));if(n<=this.pixels*1.1)
return!1;for(let s of this.layers.resize(n))s.setTransform(n/720,0,0,n/720,0,0);
return!0}animate(e){if(!e.length||matchMedia("(prefers-reduced-motion: reduce)").
matches)return;let n=Math.max(...e.map(({path:o})=>o.length)),s={duration:Math.min(
620,300+12*n),easing:"ease-in-out"},i=document.createElement("div");this.land(),
this.ghosts.append(i);for(let{svg:o,size:a,effect:c,path:l}of e){let h=l.at(-1);
c!=="leave"&&i.prepend(de(this.background(h,a),h,a));let r=de(document.createElement(
"div"),h,a);r.innerHTML=o,i.append(r);let d=f=>f.map((g,y)=>`${100*(g-h[y])/a[y]}\
%`),m=[l[0],...l.slice(l.length>1)].map(f=>d(f).join(" "));r.animate({translate:m,
...Fe[c]},{...s,fill:"both"}).onfinish=()=>i.isConnected&&this.land()}}land(){if(this.
ghosts.firstChild){for(let e of this.ghosts.getAnimations({subtree:!0}))e.cancel();
for(let e of this.ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}}background([
e,n],[s,i]){let o=this.pixels/720,a=document.createElement("canvas");Object.assign(
a,{width:s*o,height:i*o});let c=[(s/2-e)*o,(i/2-n)*o];return a.getContext("2d").
drawImage(this.layers.elements[0],...c),a}};var ze=5e3,ue=()=>location.href.split("#")[0],B=t=>t.replace(/\?rules$/,""),W=()=>{
try{return decodeURIComponent(location.hash.slice(1))}catch{return location.hash.
slice(1)}};function he(t,e,n){let{shelf:s,ownsAddress:i}=e,[o,a]=[document.createElement(
"div"),document.createElement("div")],[c,l]=[new A,new _(e.layers)];o.className=
`sh-page tex2jax_ignore mathjax_ignore ${i?"sh-whole":"sh-cell"}`,o.append(c.element,
a),t.append(o);let h={},r=new T(o,s.prefix),d=new L(r),m=null,f={};function g(u,p){
r.add(u),u.type!=="hello"&&c.show(""),u.type==="act"&&i&&re(),e.send(u,p)}function y(u=i?
W():null){let p={...s.greeting(),...e.facts,isRepeat:"ready"in o.dataset};g({type:"\
hello",route:u,address:ue(),...p})}function v(u,p=[]){r.forget(),y(u);for(let[w,
S]of p)g(w,S)}function x(){let u=o.querySelector(".sh-theme")&&C("theme"),p=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,w=u||(p?"dark":"light");o.dataset.
theme!==w&&(o.dataset.theme=w)}let j={focus:({selector:u})=>a.querySelector(u)?.
focus({preventScroll:!0}),clear:({selector:u})=>a.querySelectorAll(u).forEach(p=>d.
clear(p)),wipe:({selector:u})=>a.querySelectorAll(u).forEach(p=>p.value=""),reveal:({
selector:u})=>a.querySelector(u)?.scrollIntoView({block:"center"}),top:()=>o.getBoundingClientRect().
top<0&&o.scrollIntoView()};function Ae(u){let p=Object.assign(document.createElement(
"template"),{innerHTML:u.html}),w=document.activeElement;u.isAnswer&&r.settle(u),
J(a,()=>{te(a,p.content,d.held());let E=a.querySelector("[data-own=canvases]");E&&
l.element.parentNode!==E&&E.replaceChildren(l.element),l.animate(u.motions),Object.
assign(h,u.icons);for(let O of a.querySelectorAll("svg[data-own]:empty"))O.innerHTML=
h[O.dataset.own]??""}),G(a,w);let S=!u.isPreview&&r.takeWarning();S&&c.show(S,{label:"\
OK",use:()=>c.show("")});for(let E of u.requests)E.kind in j?j[E.kind](E):U(E,s,
c);let b=!u.isPreview&&!("ready"in o.dataset);b&&x(),i&&Le(u,b),!b&&m!==null&&B(
u.route)!==B(m)&&j.top(),m=u.route,b&&(o.dataset.ready="")}function Le({route:u,
title:p,answers:w},S){if(document.title!==p&&(document.title=p),u===W()||r.has(f))
return;let b=S||m===null||w&&w===f.serial,E=u!==m&&u===B(m??""),O=b||E?"replaceS\
tate":u!==m&&"pushState";O&&history[O](null,"",`${ue()}#${u}`)}function q(){!document.
hidden&&a.querySelector("[data-pulse]")&&e.send({type:"pulse"})}Y(o,n),Z(o,{ask:g,
drafts:d,warn:u=>c.show(u),switchTheme(){let u=o.dataset.theme==="dark"?"light":
"dark";U({kind:"set",key:"theme",text:u},s,c)}});let Ie=()=>g(f={type:"go",route:W()});
i&&addEventListener("hashchange",Ie,{signal:n}),document.addEventListener("visib\
ilitychange",q,{signal:n}),ce(n,(u,p,w)=>{u==="theme"&&x(),w!==s&&e.send({type:"\
stored",key:u,text:p})}),s.follow(n,u=>e.send({type:"stored",key:"saves",text:u}));
let Ne=setInterval(q,ze),F=new ResizeObserver(()=>l.fit(l.element.clientWidth)&&
y());return F.observe(l.element),n.addEventListener("abort",()=>(clearInterval(Ne),
F.disconnect())),x(),l.fit(Math.min(t.clientWidth||innerWidth,innerHeight-70)),{
root:o,banner:c,hello:y,startAfresh:v,show:Ae,paintTheme:x}}var me="Your game is saved, as far as you see it here.",fe=`The server is not an\
swering. ${me}`,H=`The connection is lost. ${me}`,Ke="The kernel has stopped: ru\
n the cell again. Your game resumes, or is listed under New game.",pe={label:"Re\
connect",async use(t){await fetch(location.href,{method:"HEAD"}).then(()=>!0,()=>!1)?
location.reload():t.textContent="Still away: try again"}},M=class{constructor(e,n,s,i){
Object.assign(this,{kernel:e,page:n,isVoila:s});let o=[e.connectionStatusChanged,
e.statusChanged];for(let a of o)a.connect(this.check,this);e.anyMessage.connect(
this.greetAfterError,this),i.addEventListener("abort",()=>{clearTimeout(this.timer);
for(let a of o)a.disconnect(this.check,this);e.anyMessage.disconnect(this.greetAfterError,
this)})}get isOpen(){return!this.isDead&&this.kernel.connectionStatus==="connect\
ed"}check(){let{banner:e,hello:n}=this.page;/restarting|dead/.test(this.kernel.status)&&
(this.isDead=!0),this.isDead&&!this.isVoila?e.show(Ke):this.isOpen?e.text===H&&n():
e.show(H,pe)}greetAfterError(e,{msg:n}){n.header.msg_type==="execute_reply"&&n.content.
status==="error"&&this.timer&&this.page.startAfresh()}asked(){let{banner:e}=this.
page;this.isOpen||this.check();let n=()=>!this.isVoila&&this.kernel.status==="bu\
sy",s=()=>e.text||n()||e.show(fe,pe);this.timer??=setTimeout(s,8e3)}answered(){let{
banner:e}=this.page;clearTimeout(this.timer),this.timer=null,[fe,H].includes(e.text)&&
e.show("")}};async function Ge(t,e){return t.isShown?e.create_view(t):(t.isShown=!0,{el:t.canvas,
remove:()=>t.isShown=!1})}var ge=0;async function ye(t,e){let n=t.widget_manager,
s=t.get("_layers").map(c=>c.replace("IPY_MODEL_","")),i=await Promise.all(s.map(
c=>n.get_model(c))),o=await Promise.all(i.map(c=>Ge(c,n)));function a(c){for(let l of i)
l.set({width:c,height:c});return i.map(l=>l.ctx)}return ge+=1,e.addEventListener(
"abort",()=>{for(let c of o)c.remove();--ge||a(1)}),{elements:o.map(c=>c.el),resize:a}}function we(){let{jpThemeLight:t}=document.body.dataset;return t&&t==="false"}function ve(t,e){
return t.addEventListener("abort",()=>e.disconnect()),e}function Ee(t,e){let n=[
"data-jp-theme-light"];ve(e,new MutationObserver(t)).observe(document.body,{attributeFilter:n})}
function Se(t,e,n){function s(){let i=t.style.height&&t.style.height!=="auto";e.
style.setProperty("--screen",i?`${t.offsetHeight}px`:""),e.style.setProperty("--\
shortest",i?"200px":"")}ve(n,new ResizeObserver(()=>requestAnimationFrame(s))).observe(
t)}function be(t){if(document.getElementById(t))return;let n=[`.${t}`,`.jp-Outpu\
tArea-child:has(> * > .${t})`].map(s=>`${s} { display: none }`).join("");document.
head.append(Object.assign(document.createElement("style"),{id:t,textContent:n}))}
function ke(t,e){let n=t.closest(".jp-Notebook"),s=e.context?.model;if(!s?.getMetadata(
"stonehenge")?.start_at_top)return;let i=n?.querySelector(".jp-Cell.jp-mod-activ\
e");!(Number(i?.dataset.windowedListIndex)===s.cells.length-1)||n.querySelector(
".sh-page")!==t||(n.querySelector(".jp-Cell").focus({preventScroll:!0}),n.querySelector(
".jp-WindowedPanel-outer")?.scrollTo(0,0))}var xe="sh-typefaces";function Oe(t,e){if(document.getElementById(xe))return;let n=Object.
assign(document.createElement("style"),{id:xe});document.head.append(n),t.on("ms\
g:custom",({typefaces:s})=>s&&(n.textContent=s)),e.addEventListener("abort",()=>n.
textContent||n.remove());try{t.send({type:"typefaces"})}catch{n.remove()}}var Te;async function Ye({model:t,el:e,signal:n}){let{kernel:s}=t.widget_manager;
if(!s)return;let i=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??
"{}"),o=t.get("_settings"),a="kernelId"in i,c=o.isApp&&a,l=Math.random();function h(y,v){
if(["hello","go","act"].includes(y.type))g.asked();else if(!g.isOpen)return;try{
t.send({...y,view:l},void 0,v&&[v])}catch{g.check()}}let r=await ye(t,n);if(n.aborted)
return;e.classList.toggle("sh-widget",!c),Te??=new N(o.shelf);let d=()=>c?void 0:
we(),m={baseUrl:i.baseUrl},f=he(e,{send:h,layers:r,shelf:Te,ownsAddress:c,facts:m,
isDark:d},n),g=new M(s,f,a,n);return Oe(t,n),t.on("msg:custom",y=>{y.typefaces||
(g.answered(),be(o.stills),"ready"in f.root.dataset||ke(f.root,t.widget_manager),
f.show(y))}),Ee(f.paintTheme,n),Se(e,f.root,n),f.hello(),()=>h({type:"goodbye"})}
var Nt={render:Ye};export{Nt as default};
