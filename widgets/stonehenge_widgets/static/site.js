/* Written from widgets/web by `make bundles`. */
(()=>{var Ze="Your last move may not have reached the game. If it is missing, play it \
again.",et=["pick","hide"],tt="What you did last may not have been saved. If it \
is missing, do it again.";function ae(t){let e=t.filter(({type:s,action:n})=>s===
"act"&&!et.includes(n));return e.some(({action:s})=>s==="move"||s==="typed")?Ze:
e.length?tt:""}var C=class{#e=[];#t=0;#s="";constructor(e,s){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${s}`});try{this.#s=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#t,this.#e.
push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){let n=s?1:
this.#e.findIndex(({serial:i})=>i===e)+1;this.#s||=ae(this.#e.splice(0,n).slice(
0,-1)),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),e}#n(){
this.root.dataset.unanswered=this.#e.length;let e=this.#s||ae(this.#e);try{e?sessionStorage.
setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var D=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var re="[data-secrets] [data-move], [data-deliberate] button";var ce=(t,e)=>Object.assign(document.createElement(t),e);function le(t,e){let s,
n,i;function o(r,{x:l,y:h}){let c=r.getAttribute("aria-label")||r.title||r.textContent,
d=ce("button",{type:"button",className:"sh-primary",textContent:c});r.dataset.move&&
(d.dataset.move=r.dataset.move),d.onclick=b=>{b.stopPropagation(),r.focus({preventScroll:!0}),
r.click()},i=ce("div",{className:"sh-again"}),i.setAttribute("role","alert"),i.append(
"Did you mean this?",d),t.prepend(i);let[m,{width:w,height:p}]=[t,i].map(b=>b.getBoundingClientRect()),
y=h-48-p>Math.max(0,m.top),g=Math.max(0,Math.min(l-m.left-w/2,m.width-w));i.style.
left=`${g}px`,i.style.top=`${(y?h-48-p:h+48)-m.top}px`}t.addEventListener("point\
erup",({x:r,y:l})=>{n=s&&Math.hypot(r-s.x,l-s.y)<=32,s={x:r,y:l}});function a(r){
if(i?.contains(r.target))return;i?.remove();let l=r.target.closest(re),h=r.detail>
0;!l||!h||!n||(r.stopPropagation(),o(l,s))}return t.addEventListener("click",a,{
capture:!0}),(r,l)=>{i?.remove();let h=document.activeElement;if(!(r.isAnswer||h!==
l)||!e.contains(h)||!h.matches(re))return;let d=h.closest("[data-deliberate]")??
e.querySelector(".sh-choices");d.tabIndex=-1,d.focus({preventScroll:!0})}}var j=class{#e=new Map;#t=new WeakMap;constructor(e){this.asks=e}edit(e){this.#e.
set(e,null)}send(e,s){for(let n of e)this.#e.has(n)&&this.#e.set(n,s),this.#t.set(
n,n.value)}held(){for(let[n,i]of this.#e)(!n.isConnected||i&&!this.asks.has(i))&&
this.#e.delete(n);let e=document.activeElement,s=e?.matches("textarea, input:not\
([type=checkbox], [type=radio])");return new Set([...s?[e]:[],...this.#e.keys()])}clear(e){
let s=this.#e.has(e)?this.#t.get(e)??"":e.value;e.value.startsWith(s)&&e.setRangeText(
"",0,s.length),this.#t.delete(e)}};function de(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),i=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),o=s.closest(".sh-drawer, .sh-panels"),a=r=>getComputedStyle(r).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||o&&!i)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(a)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var st=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function ue(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,i=>i.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function he(t,e){let s=t.
contains(document.activeElement)?document.activeElement:null,n=s?.matches(":focu\
s-visible");if(e(),!s)return;let i=s.matches(".sh-choices, .sh-body");if(s===document.
activeElement&&!s.disabled&&!i)return;let o=st.map(a=>t.querySelector(a)).find(Boolean);
o.matches(".sh-body")&&(o.tabIndex=-1),o.focus({preventScroll:!n})}var fe="[data-hides]:enabled";function pe(t){return t.addEventListener("click",({
target:e})=>{e.closest(fe)&&t.classList.add("sh-hiding")}),e=>{let s=t.querySelector(
fe);s?e.isAnswer&&t.matches(".sh-hiding")&&s.click():t.classList.remove("sh-hidi\
ng")}}function me(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function ge(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0}),n&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function nt(t){if(!t)return{};let e={};for(let{name:s,type:n,value:i,checked:o}of t.
elements)!s||n==="file"||n==="radio"&&!o||(e[s]=n==="checkbox"&&!o?"":i);return e}
var ot=150,it=40;function we(t,{ask:e,drafts:s,warn:n,switchTheme:i}){let o,a;function r(){
let c=a;clearTimeout(o),o=a=null;let d=c?.closest("[data-change]");d&&l(c,d.dataset.
change,d===c?c.value:"")}function l(c,d,m="",w){r();let p=c.closest("form"),y=c.
closest("[data-at]")?.dataset.at??"",g={type:"act",action:d,value:m,at:y,form:nt(
p)};s.send(p?.elements??[c],g),e(g,w)}function h(c){c.preventDefault();let d=c.target.
closest("form");d.dataset.submit&&d.reportValidity()&&l(d,d.dataset.submit)}t.addEventListener(
"click",c=>{let d=c.target.closest("button, a[href^='#']");if(!d)return;if(d.matches(
"a")){c.preventDefault(),c.stopPropagation(),r(),e({type:"go",route:d.getAttribute(
"href").slice(1)});return}if(c.detail===2&&!("repeat"in d.dataset))return c.preventDefault();
if(d.matches("form [type=submit]"))return h(c);d.dataset.speak&&me(d.dataset.speak),
d.dataset.copy&&ge(d.dataset.copy,d);let{move:m,pick:w,action:p,value:y}=d.dataset,
g=m??d.dataset.try;g!==void 0?l(d,"move",g):w!==void 0?l(d,"pick",w):p?l(d,p,y):
"themeSwitch"in d.dataset&&i()}),t.addEventListener("submit",h),t.addEventListener(
"keydown",c=>{let d=c.target.matches("form input:not([type=file])");c.key==="Ent\
er"&&d&&!c.isComposing&&h(c),c.key==="Escape"&&t.querySelector("[data-escape]")?.
click();let m=c.target.matches(":is(button, a):not([data-repeat])");c.key==="Ent\
er"&&c.repeat&&m&&c.preventDefault()}),t.addEventListener("input",({target:c})=>{
if(c.type!=="file"){if(a!==c&&r(),s.edit(c),a=c,c.matches("select, [type=checkbo\
x], [type=radio]"))return r();if(c.type==="range")return void(o??=setTimeout(r,it));
clearTimeout(o),o=setTimeout(r,ot)}}),t.addEventListener("change",async({target:c})=>{
let d=c.dataset.upload&&c.files[0];d&&(d.size>Number(c.dataset.limit)?n(c.dataset.
tooLarge):l(c,c.dataset.upload,d.name,await d.arrayBuffer()),c.value="")})}function J({nodeName:t,dataset:e,name:s}){return t==="svg"?t:`${t}:${e?.key??e?.
own??e?.action??s??""}`}var ye=new WeakMap;function Q(t,e,s){let n=new Map;for(let i of s){
let o=l=>[...l.querySelectorAll(i.localName)].filter(h=>Y(h,l)===Y(i,t)),[a,r]=[
i,t.contains(i)&&o(e)[o(t).indexOf(i)]];for(;r&&r!==e;[a,r]=[a.parentNode,r.parentNode])
!n.has(r)&&![...n.values()].includes(a)&&n.set(r,a)}be(t,e,{held:s,pins:n})}var ve=new WeakMap;
function ke(t,e){for(let s of t.querySelectorAll("svg[data-own]")){if(s.firstChild&&
ve.get(s)===s.dataset.own)continue;ve.set(s,s.dataset.own);let n=s.cloneNode();n.
innerHTML=e[s.dataset.own]??"",Q(s,n,new Set)}}var Y=(t,e)=>t===e?"":Y(t.parentNode,
e)+J(t);function be(t,e,s){let n=[...e.childNodes],i=n.map(l=>{let h=s.pins.get(
l);return h?.parentNode===t?h:void 0}),o=new Map;for(let l of t.childNodes){if(i.
includes(l))continue;let h=J(l);o.has(h)?o.get(h).push(l):o.set(h,[l])}let a=n.map(
(l,h)=>i[h]??o.get(J(l))?.shift());for(let l of o.values())l.forEach(h=>h.remove());
let r=t.firstChild;n.forEach((l,h)=>{let c=a[h],d=c??l.cloneNode(!0);d===r||i[h]?
r=d.nextSibling:t.insertBefore(d,r),c&&!ye.get(c)?.isEqualNode(l)&&at(c,l,s),ye.
set(d,l)})}function at(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;
return}let i=t.matches("input:not([type=file]), textarea, select")&&ct(t,e,s.held.
has(t));for(let{name:o}of[...t.attributes])!e.hasAttribute(o)&&!rt(t,o)&&t.removeAttribute(
o);for(let{name:o,value:a}of e.attributes)t.getAttribute(o)!==a&&t.setAttribute(
o,a);"own"in t.dataset||be(t,e,s);for(let[o,a]of Object.entries(i))t[o]!==a&&(t[o]=
a)}var rt=(t,e)=>e==="open"||e==="tabindex"&&t===document.activeElement;function ct(t,e,s){
return t.matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.
checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}async function lt({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function dt({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var Se=new WeakSet;function Ee(t,e){if(!Se.
has(t)){if(Se.add(t),t.kind==="download")return lt(t);if(t.kind==="print")return dt(
t);e.change(t.changes)}}var S=(t,e=0)=>[t,e,.09],P=(...t)=>t.map((e,s)=>[e,s*.13,.7]),ut={move:[S(220,.25)],
pop:[S(330)],drop:[S(196,.2)],flip:[S(520)],roll:[S(420),S(360,.08),S(300,.19)],
leave:[S(260)],on:P(523),right:P(523,784),wrong:[[147,0,.22]],over:P(392,330,262),
won:P(392,523,659,784,1047)},ht=.07,O;function ft(t){if(navigator.userActivation?.
hasBeenActive!==!1){O??=new AudioContext,O.resume();for(let[e,s,n]of t){let i=O.
currentTime+s,o=new OscillatorNode(O,{type:"triangle",frequency:e}),a=new GainNode(
O,{gain:0});a.gain.setValueAtTime(0,i).linearRampToValueAtTime(ht,i+.008),a.gain.
exponentialRampToValueAtTime(1e-4,i+n),o.connect(a).connect(O.destination),o.start(
i),o.stop(i+n)}}}var _=class{follow(e,s){let[n,i]=[this.cue,e?.dataset.sound],o=e===
this.table;if(Object.assign(this,{table:e,cue:i}),i===void 0||!o)return;let r=ut[(n===
void 0?"on":i!==n&&i)||s[0]?.effect];r&&ft(r)}};var q=720,pt=1590,xe=30,mt=t=>`${100*t/q}%`,gt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Oe(t,[e,s],[n,i]){t.className="sh\
-ghost";let o={left:e-n/2,top:s-i/2,width:n,height:i};for(let[a,r]of Object.entries(
o))t.style[a]=mt(r);return t}var W=class{constructor(e){this.layers=e,this.sound=
new _,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
pt,xe*Math.round(e*devicePixelRatio/xe));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/q,0,0,s/q,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let s=Math.max(...e.map(({path:o})=>o.length)),
n={duration:Math.min(620,300+12*s),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:o,size:a,effect:r,path:l}of e){
let h=l.at(-1);r!=="leave"&&i.prepend(Oe(this.background(h,a),h,a));let c=Oe(document.
createElement("div"),h,a);c.innerHTML=o,i.append(c);let d=p=>p.map((y,g)=>`${100*
(y-h[g])/a[g]}%`),m=[l[0],...l.slice(l.length>1)].map(p=>d(p).join(" ")),w=c.animate(
{translate:m,...gt[r]},{...n,fill:"both"});w.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(w)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,i]){let o=this.pixels/q,a=document.createElement("canvas");Object.assign(
a,{width:n*o,height:i*o});let r=[(n/2-e)*o,(i/2-s)*o];return a.getContext("2d").
drawImage(this.layers.elements[0],...r),a}};var V="stonehenge:",wt=/^1:(value:)?/;function L(t,e){try{return t()??e}catch{return e}}var Ae=t=>t.startsWith("2:tab-"),
B=t=>Ae(t)?sessionStorage:localStorage,Re=t=>V+(t.startsWith("2:")?"":"1:value:")+
t,X=t=>t.slice(V.length).replace(wt,""),Le=t=>L(()=>B(t).getItem(Re(t)),null),U=t=>L(
()=>JSON.parse(Le(`2:${t}`)),null),Te=!1;function Me(){Te||navigator.storage?.persist?.().
catch(()=>{}),Te=!0}var F=class{#e=new Map;constructor(e){this.shelf=e}get isFull(){
return this.#e.size>0}greeting(){let e=["localStorage","sessionStorage"].flatMap(
s=>L(()=>Object.entries(window[s]),[])).filter(([s])=>s.startsWith(V)).map(([s,n])=>[
X(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),shelf:this.shelf}}change(e={}){
let s=Object.entries(e),n=s.every(([,o])=>o===null);for(let[o,a]of s)this.#e.set(
o,a),n&&L(()=>this.#t(o,a));let i=[...this.#e].sort((o,a)=>(o[1]===null)-(a[1]===
null));L(()=>i.forEach(([o,a])=>this.#t(o,a)))}#t(e,s){let n=Re(e);s===null?B(e).
removeItem(n):B(e).setItem(n,s),this.#e.delete(e);let i=new StorageEvent("storag\
e",{key:n,storageArea:B(e)});dispatchEvent(Object.assign(i,{writer:this}))}follow(e,s){
let n=new Set,i,o=()=>{clearTimeout(i),i=null;let r=Object.fromEntries([...n].map(
l=>[l,Le(l)]));n.size&&!e.aborted&&s(r),n.clear()},a=({key:r,writer:l})=>{!r?.startsWith(
V)||l===this||Ae(X(r))||(n.add(X(r)),i??=setTimeout(o,200))};return addEventListener(
"storage",a,{signal:e}),o}};var yt=5e3,Z="This browser will not save anything more: its storage is full, or \
blocked. Delete some saved games, or download what you want to keep.",Ie=()=>location.
href.split("#")[0],Ne=()=>`${new Date().toDateString()} ${new Date().getTimezoneOffset()}`,
ee=t=>t.replace(/\?rules$/,""),M=()=>{try{return decodeURIComponent(location.hash.
slice(1))}catch{return location.hash.slice(1)}};function Ce(t,e,s){let{store:n,ownsAddress:i}=e,
[o,a]=[document.createElement("div"),document.createElement("div")],[r,l]=[new D,
new W(e.layers)];o.className=`sh-page tex2jax_ignore mathjax_ignore ${i?"sh-whol\
e":"sh-cell"}`,o.append(r.element,a),t.append(o);let h={},c=new C(o,n.shelf),d=new j(
c),[m,w]=[le(o,a),pe(o)],p=null,y={},g;function b(u,f){let v={now:Date.now(),minutesEast:-new Date().
getTimezoneOffset()};g=Ne(),e.send(Object.assign(u,v,{isFull:n.isFull}),f)}function A(u,f){
Qe(),c.add(u),u.type!=="hello"&&r.text!==Z&&r.show(""),u.type==="act"&&i&&Me(),b(
u,f)}function H(u=i?M():null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in
o.dataset};A({type:"hello",route:u,address:Ie(),...f})}function Ge(u,f=[]){c.forget(),
H(u);for(let[v,E]of f)A(v,E)}function R(){let u=o.querySelector(".sh-theme")&&U(
"theme"),f=e.isDark()??matchMedia("(prefers-color-scheme: dark)").matches,v=["da\
rk","light"].includes(u)?u:f?"dark":"light";o.dataset.theme!==v&&(o.dataset.theme=
v)}let K={focus:({selector:u})=>a.querySelector(u)?.focus({preventScroll:!0}),clear:({
selector:u})=>a.querySelectorAll(u).forEach(f=>d.clear(f)),wipe:({selector:u})=>a.
querySelectorAll(u).forEach(f=>f.value=""),reveal:({selector:u,block:f="center"})=>a.
querySelector(u)?.scrollIntoView({block:f}),top:()=>o.getBoundingClientRect().top<
0&&o.scrollIntoView()},He={label:"Saved games",use:()=>A({type:"go",route:"saved"})};
function Ke(u){let f=Object.assign(document.createElement("template"),{innerHTML:u.
html}),v=document.activeElement;u.isAnswer&&c.settle(u),he(a,()=>{Q(a,f.content,
d.held());let k=a.querySelector("[data-own=canvases]");k&&l.element.parentNode!==
k&&k.replaceChildren(l.element),l.animate(u.motions),Object.assign(h,u.icons),ke(
a,h),w(u)}),m(u,v);let E=!u.isPreview&&c.takeWarning();E&&r.show(E,{label:"OK",use:()=>r.
show("")});let N=n.isFull;for(let k of u.requests)k.kind in K?K[k.kind](k):Ee(k,
n);N&&n.change(),n.isFull&&!E?r.show(Z,i&&He):r.text===Z&&r.show(""),n.isFull!==
N&&b({type:"stored"});let x=!u.isPreview&&!("ready"in o.dataset);x&&R(),i&&Je(u,
x),!x&&p!==null&&ee(u.route)!==ee(p)&&K.top(),p=u.route,x&&(o.dataset.ready="")}
function Je({route:u,title:f,answers:v},E){if(document.title!==f&&(document.title=
f),u===M()||c.has(y))return;let N=E||p===null||v&&v===y.serial,x=u!==p&&u===ee(p??
""),k=N||x?"replaceState":u!==p&&"pushState";k&&history[k](null,"",`${Ie()}#${u}`)}
function oe(){document.hidden||(a.querySelector("[data-pulse]")&&e.send({type:"p\
ulse"}),g&&g!==Ne()&&b({type:"stored"}))}ue(o,s),de(o),we(o,{ask:A,drafts:d,warn:u=>r.
show(u),switchTheme(){let u=o.dataset.theme==="dark"?"light":"dark",f={"2:theme":JSON.
stringify(u)};n.change(f),R(),b({type:"stored",changes:f})}});let Ye=()=>A(y={type:"\
go",route:M()});i&&addEventListener("hashchange",Ye,{signal:s}),document.addEventListener(
"visibilitychange",oe,{signal:s});let Qe=n.follow(s,u=>{R(),b({type:"stored",changes:u})}),
Xe=setInterval(oe,yt),ie=new ResizeObserver(()=>l.fit(l.element.clientWidth)&&H());
return ie.observe(l.element),s.addEventListener("abort",()=>(clearInterval(Xe),ie.
disconnect())),R(),l.fit(Math.min(t.clientWidth||innerWidth,innerHeight-70)),{root:o,
banner:r,hello:H,startAfresh:Ge,show:Ke,paintTheme:R}}function De(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let i of e)i.width=i.height=n;return s},paint(n){for(let[i,o]of n){let a=s[i];
for(let[r,l]of o)r==="set"?a[l[0]]=l[1]:a[r](...l)}}}}var $=document.querySelector("link[rel=manifest]")&&navigator.serviceWorker;function je(){
$?.register("offline.js",{updateViaCache:"none"}).catch(()=>{})}async function Pe(t){
let e=$?.controller&&(await $.getRegistration())?.waiting;if(!e||!t())return;let s=!0;
$.addEventListener("controllerchange",()=>(s||t())&&location.reload()),e.postMessage(
"take over"),await new Promise(n=>setTimeout(n,1500)),s=!1}async function _e(t,e=()=>{}){let s=await fetch(t);if(!s.ok)throw new Error(`A d\
ownload failed (${s.status}).`);let n=new TransformStream({transform:(o,a)=>(e(o.
length),a.enqueue(o))}),i=s.body.pipeThrough(n).pipeThrough(new DecompressionStream(
"gzip"));return new Response(i,{headers:{"Content-Type":"application/wasm"}})}var z=class{constructor(e,s){Object.assign(this,{settings:e,on:s,isReady:!1,restarts:0,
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
lost("It stopped answering.")))}lost(e){this.worker.terminate(),this.isReady=!1;
let s="snapshot"in this.settings.parts;if(delete this.settings.parts.snapshot,s||
this.hasRun&&this.restarts++<3)return this.start();this.on.progress(null,!1),this.
on.failure(e)}};var vt="The browser stopped the game, so it was started again from its last save\
.",kt={label:"Try again",use:()=>location.reload()},qe=t=>JSON.parse(document.getElementById(
t).textContent),We=document.getElementById("unable"),Be=Object.assign(document.createElement(
"label"),{className:"sh-starting"}),Ve=De(),Fe={},bt={send:xt,layers:Ve,facts:Fe,
store:new F("app"),ownsAddress:!0,isDark(){}},T=Ce(document.body,bt,new AbortController().
signal),St=new Promise(t=>addEventListener("DOMContentLoaded",t)),Et=Pe(()=>!M()).
catch(()=>{}),Ue=Promise.all([St,Et]).then(()=>qe("settings")),$e=Ue.then(async({
parts:t})=>(await _e(t.previews)).json()),I,te,G,se=[];function xt(t,e){if(I?.isReady)
return I.send(t,e);t.type==="go"&&(se=[]),t.type==="act"?se.push([t,e]):"route"in
t&&Ot(G=t.route),te&&ne(te)}async function Ot(t){let e=t?await $e:{"":qe("home")},
s=U(t)?t.replace("learn/","play/"):t;t===G&&!I?.hasRun&&ze({...e[s]??e["*"],route:t})}
function ze(t){Ve.paint(t.paint),T.show(t)}function ne(t){te=t,T.banner.show(`Py\
thon could not start. ${t} ${We.textContent}`,kt)}async function Tt(){let{parts:t,
links:e,...s}=await Ue,n={};for(let[o,a]of Object.entries(t))n[o]=a.startsWith("\
data:")?a:new URL(a,location).href;navigator.serviceWorker?.controller||delete n.
snapshot,Fe.links=e;let i={frame:ze,failure:ne,ready:At,progress:Rt};I=new z({...s,
parts:n},i),await $e}function At(){T.startAfresh(G,se.splice(0)),G=void 0,I.hasRun?
T.banner.show(vt):je()}function Rt(t,e){let s=document.createElement("progress");
t!==null&&t<1&&(s.value=t),Be.replaceChildren(...e?[e,s]:[])}We.remove();T.root.
append(Be);T.hello();Tt().catch(t=>ne(t.message));})();
