/* Written from widgets/web by `make bundles`. */
var x=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,n){if(this.
text===e||(this.element.textContent=this.text=e,!n))return;let i=Object.assign(document.
createElement("button"),{textContent:n.label});i.onclick=()=>n.use(i),this.element.
append(i)}};var pe=["[data-first]",".sh-choices :is([data-move], .sh-primary):not(details:no\
t([open]) *)",".sh-choices > :not(details) button",".sh-choices",".sh-body"];function H(t,e){
t.tabIndex=-1;for(let i of["keydown","keypress","keyup"])t.addEventListener(i,o=>o.
stopPropagation());let n=({target:i})=>{i instanceof Element&&t.contains(i)&&(i.
dataset.lmSuppressShortcuts="")};addEventListener("keydown",n,{capture:!0,signal:e})}
function U(t,e){let n=t.contains(document.activeElement)?document.activeElement:
null,i=n?.matches(":focus-visible");if(e(),!n)return;let o=n.matches(".sh-choice\
s, .sh-body");if(n===document.activeElement&&!n.disabled&&!o)return;let s=pe.map(
a=>t.querySelector(a)).find(Boolean);s.matches(".sh-body")&&(s.tabIndex=-1),s.focus(
{preventScroll:!i})}function ge(t){if(!t)return{};let e={};for(let{name:n,type:i,value:o,checked:s}of t.
elements)!n||i==="file"||i==="radio"&&!s||(e[n]=i==="checkbox"&&!s?"":o);return e}
function B(t,{ask:e,warn:n,switchTheme:i}){function o(r,c,d="",h){let p=r.closest(
"[data-at]")?.dataset.at??"";e({type:"act",action:c,value:d,at:p,form:ge(r.closest(
"form"))},h)}function s(r){r.preventDefault();let c=r.target.closest("form");c.dataset.
submit&&c.reportValidity()&&o(c,c.dataset.submit)}t.addEventListener("click",r=>{
let c=r.target.closest("button, a[href^='#']");if(!c)return;if(c.matches("a")){r.
preventDefault(),r.stopPropagation(),e({type:"go",route:c.getAttribute("href").slice(
1)});return}if(r.detail===2&&!("repeat"in c.dataset))return r.preventDefault();if(c.
matches("form [type=submit]"))return s(r);let{move:d,pick:h,action:p,value:w}=c.
dataset,u=d??c.dataset.try;u!==void 0?o(c,"move",u):h!==void 0?o(c,"pick",h):p?o(
c,p,w):c.record?o(c,"open","",new TextEncoder().encode(c.record).buffer):"themeS\
witch"in c.dataset&&i()}),t.addEventListener("submit",s),t.addEventListener("key\
down",r=>{let c=r.target.matches("form input:not([type=file])");r.key==="Enter"&&
c&&!r.isComposing&&s(r)});let a;t.addEventListener("input",({target:r})=>{let c=r.
closest("[data-change]");if(!c||r.type==="file")return;let d=()=>o(r,c.dataset.change,
c===r?r.value:"");r.matches("select, [type=checkbox], [type=radio]")?d():r.type===
"range"?a??=setTimeout(()=>(a=null,d()),40):(clearTimeout(a),a=setTimeout(()=>(a=
null,r.isConnected&&d()),150))}),t.addEventListener("change",async({target:r})=>{
let c=r.dataset.upload&&r.files[0];c&&(c.size>Number(r.dataset.limit)?n(r.dataset.
tooLarge):o(r,r.dataset.upload,c.name,await c.arrayBuffer()),r.value="")})}var W=t=>t.nodeName+":"+(t.dataset?.key??t.dataset?.own??t.dataset?.action??""),
q=new WeakMap;function N(t,e){let n=new Map;for(let s of t.childNodes){let a=W(s);
n.has(a)?n.get(a).push(s):n.set(a,[s])}let i=[...e.childNodes].map(s=>[n.get(W(s))?.
shift(),s]);for(let s of n.values())s.forEach(a=>a.remove());let o=t.firstChild;
for(let[s,a]of i){let r=s??a.cloneNode(!0);r===o?o=o.nextSibling:t.insertBefore(
r,o),s&&!q.get(s)?.isEqualNode(a)&&ye(s,a),q.set(r,a)}}function ye(t,e){if(t.nodeType!==
Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;return}let n=t===document.activeElement;
t.matches("input, textarea")&&!n&&t.type!=="file"&&t.defaultValue!==e.defaultValue&&
(t.value=e.defaultValue),t.matches("input")&&t.defaultChecked!==e.defaultChecked&&
(t.checked=e.defaultChecked);let i=t.matches("select")?e.value:null;for(let{name:o}of[
...t.attributes])!e.hasAttribute(o)&&o!=="open"&&t.removeAttribute(o);for(let{name:o,
value:s}of e.attributes)t.getAttribute(o)!==s&&t.setAttribute(o,s);"own"in t.dataset||
N(t,e),i!==null&&(t.value=i)}var E="stonehenge:1:value:",z="stonehenge:1:game:";function _(t,e){try{return t()??e}catch{return e}}var I=(t,e)=>_(()=>Object.keys(
window[t]),[]).filter(n=>n.startsWith(e)),C=(t,e)=>_(()=>JSON.parse(window[t].getItem(
e)),{}),K=!1;function J(){K||navigator.storage?.persist?.().catch(()=>{}),K=!0}var T=t=>_(
()=>localStorage.getItem(E+t),null);function Y(t,e,n){if(e===T(t))return;let i=E+
t;e===null?localStorage.removeItem(i):localStorage.setItem(i,e);let o=new StorageEvent(
"storage",{key:i,newValue:e,storageArea:localStorage});dispatchEvent(Object.assign(
o,{writer:n}))}function Q(t,e){let n=({key:i,newValue:o,storageArea:s,writer:a})=>{
i?.startsWith(E)&&s===localStorage&&e(i.slice(E.length),o,a)};addEventListener("\
storage",n,{signal:t})}function j(){let t=I("localStorage",E).map(e=>e.slice(E.length));
return Object.fromEntries(t.map(e=>[e,T(e)]))}function k(t){return I("localStora\
ge",t).map(e=>({...C("localStorage",e),slot:e})).filter(e=>typeof e.text=="strin\
g").sort((e,n)=>n.time-e.time)}var O=class{constructor(e){this.prefix=`${z}${e}:`,
this.inHand={};for(let n of k(this.prefix))this.inHand[this.gameIn(n.slot)]??=n;
for(let n of I("sessionStorage",this.prefix))this.inHand[n.slice(this.prefix.length)]=
C("sessionStorage",n)}greeting(){return{stored:{...j(),saves:this.listing()},shelved:this.
records(),minutesEast:-new Date().getTimezoneOffset()}}follow(e,n){let i,o=({key:s})=>{
s?.startsWith(this.prefix)&&(clearTimeout(i),i=setTimeout(()=>e.aborted||n(this.
listing()),1e3))};addEventListener("storage",o,{signal:e})}listing(){let e=k(this.
prefix).map(({slot:n,text:i,time:o,isUnderWay:s})=>({game:this.gameIn(n),text:i,
time:o,isUnderWay:s}));return JSON.stringify(e)}gameIn(e){return e.slice(this.prefix.
length).split(":")[0]}records(){return Object.fromEntries(Object.entries(this.inHand).
map(([e,{text:n}])=>[e,n]))}saved(e){return k(`${this.prefix}${e}:`)}save({game:e,
text:n,label:i,isNew:o,isUnderWay:s}){let a=o?this.saved(e).find(h=>h.text===n):
this.inHand[e],r=a&&C("localStorage",a.slot).text===a.text,c=Date.now(),d=r?a.slot:
`${this.prefix}${e}:${c}-${Math.random()}`;localStorage.setItem(d,JSON.stringify(
{text:n,label:i,time:c,isUnderWay:s})),this.inHand[e]={slot:d,text:n},sessionStorage.
setItem(this.prefix+e,JSON.stringify({slot:d,text:n})),!r&&(F(this.saved(e),12,d),
F(k(z),120,d))}};function F(t,e,n){let i=o=>+(o.slot===n||!!o.isUnderWay);t.sort(
(o,s)=>i(s)-i(o));for(let o of t.slice(e))localStorage.removeItem(o.slot)}var we="This browser will not save anything. Download what you want to keep.";async function be({
name:t,url:e}){let n=URL.createObjectURL(await(await fetch(e)).blob());Object.assign(
document.createElement("a"),{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(
n),6e4)}function ve({html:t}){document.querySelector("iframe.sh-printer")?.remove();
let e=Object.assign(document.createElement("iframe"),{className:"sh-printer"});e.
setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.print(),e.srcdoc=
t,document.body.append(e)}var G=new WeakSet;function M(t,e,n){if(!G.has(t)){if(G.
add(t),t.kind==="download")return be(t);if(t.kind==="print")return ve(t);try{t.kind===
"set"?Y(t.key,t.text,e):e.save(t)}catch{n.show(we)}}}var Ee=t=>`${100*t/720}%`,Se={pop:{scale:[.2,1.15,1],opacity:[0,1,1]},drop:{transform:[
"translateY(-60%)","none"],opacity:[0,1]},flip:{scale:["0 1","1 1"]},roll:{rotate:[
"-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{scale:[1,1.5],opacity:[1,0]},
move:{}};function X(t,[e,n],[i,o]){t.className="sh-ghost";let s={left:e-i/2,top:n-
o/2,width:i,height:o};for(let[a,r]of Object.entries(s))t.style[a]=Ee(r);return t}
var A=class{constructor(e){this.layers=e,this.element=document.createElement("di\
v"),this.element.inert=!0,this.ghosts=document.createElement("div"),this.element.
append(...e.elements,this.ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){
let n=Math.min(1590,30*Math.round(e*devicePixelRatio/30));if(n<=this.pixels*1.1)
return!1;for(let i of this.layers.resize(n))i.setTransform(n/720,0,0,n/720,0,0);
return!0}animate(e){if(!e.length||matchMedia("(prefers-reduced-motion: reduce)").
matches)return;let n=Math.max(...e.map(({path:s})=>s.length)),i={duration:Math.min(
620,300+12*n),easing:"ease-in-out"},o=document.createElement("div");this.land(),
this.ghosts.append(o);for(let{svg:s,size:a,effect:r,path:c}of e){let d=c.at(-1);
r!=="leave"&&o.prepend(X(this.background(d,a),d,a));let h=X(document.createElement(
"div"),d,a);h.innerHTML=s,o.append(h);let p=u=>u.map((b,y)=>`${100*(b-d[y])/a[y]}\
%`),w=[c[0],...c.slice(c.length>1)].map(u=>p(u).join(" "));h.animate({translate:w,
...Se[r]},{...i,fill:"both"}).onfinish=()=>o.isConnected&&this.land()}}land(){if(this.
ghosts.firstChild){for(let e of this.ghosts.getAnimations({subtree:!0}))e.cancel();
for(let e of this.ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}}background([
e,n],[i,o]){let s=this.pixels/720,a=document.createElement("canvas");Object.assign(
a,{width:i*s,height:o*s});let r=[(i/2-e)*s,(o/2-n)*s];return a.getContext("2d").
drawImage(this.layers.elements[0],...r),a}};var xe=5e3,Z=()=>location.href.split("#")[0],R=()=>{try{return decodeURIComponent(
location.hash.slice(1))}catch{return location.hash.slice(1)}};function ke(t,e){let n=e.
map(({text:i,label:o,time:s})=>{let a=Object.assign(document.createElement("butt\
on"),{type:"button",record:i}),r=new Date(s).toLocaleString([],{dateStyle:"mediu\
m",timeStyle:"short"});return a.append(o,Object.assign(document.createElement("s\
mall"),{textContent:` ${r}`})),a});t.replaceChildren(...n.length?n:["Nothing yet\
. Every move is saved here."])}function ee(t,e,n){let{shelf:i,ownsAddress:o}=e,[
s,a]=[document.createElement("div"),document.createElement("div")],[r,c]=[new x,
new A(e.layers)];s.className=`sh-page tex2jax_ignore mathjax_ignore ${o?"sh-whol\
e":"sh-cell"}`,s.append(r.element,a),t.append(s);let d={},h=null,p=0;function w(l,f){
s.dataset.unanswered=++p,r.show(""),l.type==="act"&&o&&J(),e.send(l,f)}function u(l=o?
R():null){let f={stored:j(),shelved:i.records(),...e.facts};w({type:"hello",route:l,
address:Z(),...f})}function b(l,f=[]){p=0,u(l);for(let[g,m]of f)w(g,m)}function y(){
let l=s.querySelector(".sh-theme")&&T("theme"),f=e.isDark()??matchMedia("(prefer\
s-color-scheme: dark)").matches,g=l||(f?"dark":"light");s.dataset.theme!==g&&(s.
dataset.theme=g)}let v={focus:({selector:l})=>a.querySelector(l)?.focus({preventScroll:!0}),
clear:({selector:l})=>a.querySelectorAll(l).forEach(f=>f.value=""),top:()=>s.getBoundingClientRect().
top<0&&s.scrollIntoView()};function V(l){let f=Object.assign(document.createElement(
"template"),{innerHTML:l.html});U(a,()=>{N(a,f.content);let m=a.querySelector("[\
data-own=canvases]");m&&c.element.parentNode!==m&&m.replaceChildren(c.element),c.
animate(l.motions),Object.assign(d,l.icons);for(let S of a.querySelectorAll("svg\
[data-own]:empty"))S.innerHTML=d[S.dataset.own]??""});for(let m of l.requests)m.
kind in v?v[m.kind](m):M(m,i,r);let g=!l.isPreview&&!("ready"in s.dataset);(g||l.
route!==h)&&he(l,g||h===null),l.isAnswer&&(s.dataset.unanswered=p=Math.max(0,p-1)),
g&&(s.dataset.ready="")}function he({route:l,title:f},g){let m=a.querySelector("\
[data-own=shelf]");if(m&&ke(m,i.saved(m.dataset.game)),g?y():v.top(),o){document.
title=f;let S=g?"replaceState":"pushState";l!==R()&&history[S](null,"",`${Z()}#${l}`)}
h=l}function P(){!document.hidden&&a.querySelector("[data-pulse]")&&e.send({type:"\
pulse"})}H(s,n),B(s,{ask:w,warn:l=>r.show(l),switchTheme(){let l=s.dataset.theme===
"dark"?"light":"dark";M({kind:"set",key:"theme",text:l},i,r)}});let fe=()=>w({type:"\
go",route:R()});o&&addEventListener("hashchange",fe,{signal:n}),document.addEventListener(
"visibilitychange",P,{signal:n}),Q(n,(l,f,g)=>{l==="theme"&&y(),g!==i&&e.send({type:"\
stored",key:l,text:f})});let me=setInterval(P,xe),$=new ResizeObserver(()=>c.fit(
c.element.clientWidth)&&u());return $.observe(c.element),n.addEventListener("abo\
rt",()=>(clearInterval(me),$.disconnect())),y(),c.fit(Math.min(t.clientWidth||innerWidth,
innerHeight-70)),{root:s,banner:r,hello:u,startAfresh:b,show:V,paintTheme:y}}var te="The server is not answering. Your game is saved.",D="The connection is l\
ost. Your game is saved.",Oe="The kernel has stopped: run the cell again. Your g\
ame resumes, or is listed under New game.",ne={label:"Reconnect",async use(t){await fetch(
location.href,{method:"HEAD"}).then(()=>!0,()=>!1)?location.reload():t.textContent=
"Still away: try again"}},L=class{constructor(e,n,i,o){Object.assign(this,{kernel:e,
page:n,isVoila:i});let s=[e.connectionStatusChanged,e.statusChanged];for(let a of s)
a.connect(this.check,this);e.anyMessage.connect(this.greetAfterError,this),o.addEventListener(
"abort",()=>{clearTimeout(this.timer);for(let a of s)a.disconnect(this.check,this);
e.anyMessage.disconnect(this.greetAfterError,this)})}get isOpen(){return!this.isDead&&
this.kernel.connectionStatus==="connected"}check(){let{banner:e,hello:n}=this.page;
/restarting|dead/.test(this.kernel.status)&&(this.isDead=!0),this.isDead&&!this.
isVoila?e.show(Oe):this.isOpen?e.text===D&&n():e.show(D,ne)}greetAfterError(e,{msg:n}){
n.header.msg_type==="execute_reply"&&n.content.status==="error"&&this.timer&&this.
page.startAfresh()}asked(){let{banner:e}=this.page;this.isOpen||this.check();let n=()=>!this.
isVoila&&this.kernel.status==="busy",i=()=>e.text||n()||e.show(te,ne);this.timer??=
setTimeout(i,8e3)}answered(){let{banner:e}=this.page;clearTimeout(this.timer),this.
timer=null,[te,D].includes(e.text)&&e.show("")}};async function Te(t,e){return t.isShown?e.create_view(t):(t.isShown=!0,{el:t.canvas,
remove:()=>t.isShown=!1})}var se=0;async function oe(t,e){let n=t.widget_manager,
i=t.get("_layers").map(r=>r.replace("IPY_MODEL_","")),o=await Promise.all(i.map(
r=>n.get_model(r))),s=await Promise.all(o.map(r=>Te(r,n)));function a(r){for(let c of o)
c.set({width:r,height:r});return o.map(c=>c.ctx)}return se+=1,e.addEventListener(
"abort",()=>{for(let r of s)r.remove();--se||a(1)}),{elements:s.map(r=>r.el),resize:a}}function ie(){let{jpThemeLight:t}=document.body.dataset;return t&&t==="false"}function re(t,e){
return t.addEventListener("abort",()=>e.disconnect()),e}function ae(t,e){let n=[
"data-jp-theme-light"];re(e,new MutationObserver(t)).observe(document.body,{attributeFilter:n})}
function ce(t,e,n){function i(){let o=t.style.height&&t.style.height!=="auto";e.
style.setProperty("--screen",o?`${t.offsetHeight}px`:""),e.style.setProperty("--\
shortest",o?"200px":"")}re(n,new ResizeObserver(()=>requestAnimationFrame(i))).observe(
t)}function le(t){if(document.getElementById(t))return;let n=[`.${t}`,`.jp-Outpu\
tArea-child:has(> * > .${t})`].map(i=>`${i} { display: none }`).join("");document.
head.append(Object.assign(document.createElement("style"),{id:t,textContent:n}))}
function de(t,e){let n=t.closest(".jp-Notebook"),i=e.context?.model;if(!i?.getMetadata(
"stonehenge")?.start_at_top)return;let o=n?.querySelector(".jp-Cell.jp-mod-activ\
e");!(Number(o?.dataset.windowedListIndex)===i.cells.length-1)||n.querySelector(
".sh-page")!==t||(n.querySelector(".jp-Cell").focus({preventScroll:!0}),n.querySelector(
".jp-WindowedPanel-outer")?.scrollTo(0,0))}var ue;async function Ae({model:t,el:e,signal:n}){let{kernel:i}=t.widget_manager;
if(!i)return;let o=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??
"{}"),s=t.get("_settings"),a="kernelId"in o,r=s.isApp&&a,c=Math.random();function d(y,v){
if(["hello","go","act"].includes(y.type))b.asked();else if(!b.isOpen)return;try{
t.send({...y,view:c},void 0,v&&[v])}catch{b.check()}}let h=await oe(t,n);if(n.aborted)
return;e.classList.toggle("sh-widget",!r),ue??=new O(s.shelf);let p=()=>r?void 0:
ie(),w={baseUrl:o.baseUrl},u=ee(e,{send:d,layers:h,shelf:ue,ownsAddress:r,facts:w,
isDark:p},n),b=new L(i,u,a,n);return t.on("msg:custom",y=>{b.answered(),le(s.stills),
"ready"in u.root.dataset||de(u.root,t.widget_manager),u.show(y)}),ae(u.paintTheme,
n),ce(e,u.root,n),u.hello(),()=>d({type:"goodbye"})}var Xe={render:Ae};export{Xe as default};
