/* Written from widgets/web by `make bundles`. */
(()=>{var et="Your last move may not have reached the game. If it is missing, play it \
again.",tt=["pick","hide"],st="What you did last may not have been saved. If it \
is missing, do it again.";function ae(t){let e=t.filter(({type:s,action:n})=>s===
"act"&&!tt.includes(n));return e.some(({action:s})=>s==="move"||s==="typed")?et:
e.length?st:""}var D=class{#e=[];#s=0;#t="";constructor(e,s){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${s}`});try{this.#t=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#s,this.#e.
push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){let n=s?1:
this.#e.findIndex(({serial:i})=>i===e)+1;this.#t||=ae(this.#e.splice(0,n).slice(
0,-1)),this.#n()}takeWarning(){let e=this.#t;return this.#t="",e&&this.#n(),e}#n(){
this.root.dataset.unanswered=this.#e.length;let e=this.#t||ae(this.#e);try{e?sessionStorage.
setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var j=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var re="[data-secrets] [data-move], [data-deliberate] button";var ce=(t,e)=>Object.assign(document.createElement(t),e);function le(t,e){let s,
n,i;function o(r,{x:l,y:u}){let c=r.getAttribute("aria-label")||r.title||r.textContent,
d=ce("button",{type:"button",className:"sh-primary",textContent:c});r.dataset.move&&
(d.dataset.move=r.dataset.move),d.onclick=b=>{b.stopPropagation(),r.focus({preventScroll:!0}),
r.click()},i=ce("div",{className:"sh-again"}),i.setAttribute("role","alert"),i.append(
"Did you mean this?",d),t.prepend(i);let[g,{width:m,height:p}]=[t,i].map(b=>b.getBoundingClientRect()),
y=u-48-p>Math.max(0,g.top),w=Math.max(0,Math.min(l-g.left-m/2,g.width-m));i.style.
left=`${w}px`,i.style.top=`${(y?u-48-p:u+48)-g.top}px`}t.addEventListener("point\
erup",({x:r,y:l})=>{n=s&&Math.hypot(r-s.x,l-s.y)<=32,s={x:r,y:l}});function a(r){
if(i?.contains(r.target))return;i?.remove();let l=r.target.closest(re),u=r.detail>
0;!l||!u||!n||(r.stopPropagation(),o(l,s))}return t.addEventListener("click",a,{
capture:!0}),(r,l)=>{i?.remove();let u=document.activeElement;if(!(r.isAnswer||u!==
l)||!e.contains(u)||!u.matches(re))return;let d=u.closest("[data-deliberate]")??
e.querySelector(".sh-choices");d.tabIndex=-1,d.focus({preventScroll:!0})}}function Y({nodeName:t,dataset:e,name:s}){return t==="svg"?t:`${t}:${e?.key??e?.
own??e?.action??s??""}`}var de=new WeakMap;function Q(t,e,s){let n=new Map;for(let i of s){
let o=l=>[...l.querySelectorAll(i.localName)].filter(u=>T(u,l)===T(i,t)),[a,r]=[
i,t.contains(i)&&o(e)[o(t).indexOf(i)]];for(;r&&r!==e;[a,r]=[a.parentNode,r.parentNode])
!n.has(r)&&![...n.values()].includes(a)&&n.set(r,a)}fe(t,e,{held:s,pins:n})}var he=new WeakMap;
function ue(t,e){for(let s of t.querySelectorAll("svg[data-own]")){if(s.firstChild&&
he.get(s)===s.dataset.own)continue;he.set(s,s.dataset.own);let n=s.cloneNode();n.
innerHTML=e[s.dataset.own]??"",Q(s,n,new Set)}}var T=(t,e)=>t===e?"":T(t.parentNode,
e)+Y(t);function fe(t,e,s){let n=[...e.childNodes],i=n.map(l=>{let u=s.pins.get(
l);return u?.parentNode===t?u:void 0}),o=new Map;for(let l of t.childNodes){if(i.
includes(l))continue;let u=Y(l);o.has(u)?o.get(u).push(l):o.set(u,[l])}let a=n.map(
(l,u)=>i[u]??o.get(Y(l))?.shift());for(let l of o.values())l.forEach(u=>u.remove());
let r=t.firstChild;n.forEach((l,u)=>{let c=a[u],d=c??l.cloneNode(!0);d===r||i[u]?
r=d.nextSibling:t.insertBefore(d,r),c&&!de.get(c)?.isEqualNode(l)&&nt(c,l,s),de.
set(d,l)})}function nt(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;
return}let i=t.matches("input:not([type=file]), textarea, select")&&it(t,e,s.held.
has(t));for(let{name:o}of[...t.attributes])!e.hasAttribute(o)&&!ot(t,o)&&t.removeAttribute(
o);for(let{name:o,value:a}of e.attributes)t.getAttribute(o)!==a&&t.setAttribute(
o,a);"own"in t.dataset||fe(t,e,s);for(let[o,a]of Object.entries(i))t[o]!==a&&(t[o]=
a)}var ot=(t,e)=>e==="open"||e==="tabindex"&&t===document.activeElement;function it(t,e,s){
return t.matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.
checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}var q="stonehenge:",at=/^1:(value:)?/;function S(t,e){try{return t()??e}catch{return e}}var me=t=>t.startsWith("2:tab-"),
P=t=>me(t)?sessionStorage:localStorage,ge=t=>q+(t.startsWith("2:")?"":"1:value:")+
t,X=t=>t.slice(q.length).replace(at,""),we=t=>S(()=>P(t).getItem(ge(t)),null),W=t=>S(
()=>JSON.parse(we(`2:${t}`)),null),pe=!1;function ye(){pe||navigator.storage?.persist?.().
catch(()=>{}),pe=!0}var _=class{#e=new Map;constructor(e){this.shelf=e}get isFull(){
return this.#e.size>0}greeting(){let e=["localStorage","sessionStorage"].flatMap(
s=>S(()=>Object.entries(window[s]),[])).filter(([s])=>s.startsWith(q)).map(([s,n])=>[
X(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),shelf:this.shelf}}change(e={}){
let s=Object.entries(e),n=s.every(([,o])=>o===null);for(let[o,a]of s)this.#e.set(
o,a),n&&S(()=>this.#s(o,a));let i=[...this.#e].sort((o,a)=>(o[1]===null)-(a[1]===
null));S(()=>i.forEach(([o,a])=>this.#s(o,a)))}#s(e,s){let n=ge(e);s===null?P(e).
removeItem(n):P(e).setItem(n,s),this.#e.delete(e);let i=new StorageEvent("storag\
e",{key:n,storageArea:P(e)});dispatchEvent(Object.assign(i,{writer:this}))}follow(e,s){
let n=new Set,i,o=()=>{clearTimeout(i),i=null;let r=Object.fromEntries([...n].map(
l=>[l,we(l)]));n.size&&!e.aborted&&s(r),n.clear()},a=({key:r,writer:l})=>{!r?.startsWith(
q)||l===this||me(X(r))||(n.add(X(r)),i??=setTimeout(o,200))};return addEventListener(
"storage",a,{signal:e}),o}};var ve="textarea, input:not([type=checkbox], [type=radio], [type=file], [name=mo\
ve])",B=class{#e=new Map;#s=new WeakMap;#t=[];constructor(e,s,n){Object.assign(this,
{asks:e,content:s,key:`stonehenge-drafts:${n}`}),this.#t=S(()=>[...JSON.parse(sessionStorage.
getItem(this.key))],[])}edit(e){this.#e.set(e,null),this.#o()}send(e,s){for(let n of e)
this.#e.has(n)&&this.#e.set(n,s),this.#s.set(n,n.value)}held({answers:e}){for(let[
i,o]of this.#e)i.isConnected&&(!o||this.asks.has(o))||(e&&e!==o?.serial&&this.#t.
push(...this.#n([i])),this.#e.delete(i));let s=document.activeElement,n=s?.matches(
"textarea, input:not([type=checkbox], [type=radio])");return new Set([...n?[s]:[],
...this.#e.keys()])}clear(e){let s=this.#e.has(e)?this.#s.get(e)??"":e.value;e.value.
startsWith(s)&&e.setRangeText("",0,s.length),this.#s.delete(e)}retype(){for(let[
e,s]of this.#t.splice(0)){let i=[...this.content.querySelectorAll(ve)].find(o=>T(
o,this.content)===e);i&&(i.value=s,i.dispatchEvent(new Event("input",{bubbles:!0})))}
this.#o()}#n(e){return e.filter(n=>this.content.contains(n)&&n.matches(ve)).map(
n=>[T(n,this.content),n.value])}#o(){let e=[...this.#t,...this.#n([...this.#e.keys()])];
S(()=>sessionStorage.setItem(this.key,JSON.stringify(e)))}};function ke(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),i=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),o=s.closest(".sh-drawer, .sh-panels"),a=r=>getComputedStyle(r).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||o&&!i)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(a)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var rt=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function be(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,i=>i.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function Se(t,e){let s=t.
contains(document.activeElement)?document.activeElement:null,n=s?.matches(":focu\
s-visible");if(e(),!s)return;let i=s.matches(".sh-choices, .sh-body");if(s===document.
activeElement&&!s.disabled&&!i)return;let o=rt.map(a=>t.querySelector(a)).find(Boolean);
o.matches(".sh-body")&&(o.tabIndex=-1),o.focus({preventScroll:!n})}var Ee="[data-hides]:enabled";function xe(t){return t.addEventListener("click",({
target:e})=>{e.closest(Ee)&&t.classList.add("sh-hiding")}),e=>{let s=t.querySelector(
Ee);s?e.isAnswer&&t.matches(".sh-hiding")&&s.click():t.classList.remove("sh-hidi\
ng")}}function Oe(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function Te(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0}),n&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}function ct(t){if(!t)return{};let e={};for(let{name:s,type:n,value:i,checked:o}of t.
elements)!s||n==="file"||n==="radio"&&!o||(e[s]=n==="checkbox"&&!o?"":i);return e}
var lt=150,dt=40;function Ae(t,{ask:e,drafts:s,warn:n,switchTheme:i}){let o,a;function r(){
let c=a;clearTimeout(o),o=a=null;let d=c?.closest("[data-change]");d&&l(c,d.dataset.
change,d===c?c.value:"")}function l(c,d,g="",m){r();let p=c.closest("form"),y=c.
closest("[data-at]")?.dataset.at??"",w={type:"act",action:d,value:g,at:y,form:ct(
p)};s.send(p?.elements??[c],w),e(w,m)}function u(c){c.preventDefault();let d=c.target.
closest("form");d.dataset.submit&&d.reportValidity()&&l(d,d.dataset.submit)}t.addEventListener(
"click",c=>{let d=c.target.closest("button, a[href^='#']");if(!d)return;if(d.matches(
"a")){c.preventDefault(),c.stopPropagation(),r(),e({type:"go",route:d.getAttribute(
"href").slice(1)});return}if(c.detail===2&&!("repeat"in d.dataset))return c.preventDefault();
if(d.matches("form [type=submit]"))return u(c);d.dataset.speak&&Oe(d.dataset.speak),
d.dataset.copy&&Te(d.dataset.copy,d);let{move:g,pick:m,action:p,value:y}=d.dataset,
w=g??d.dataset.try;w!==void 0?l(d,"move",w):m!==void 0?l(d,"pick",m):p?l(d,p,y):
"themeSwitch"in d.dataset&&i()}),t.addEventListener("submit",u),t.addEventListener(
"keydown",c=>{let d=c.target.matches("form input:not([type=file])");c.key==="Ent\
er"&&d&&!c.isComposing&&u(c),c.key==="Escape"&&t.querySelector("[data-escape]")?.
click();let g=c.target.matches(":is(button, a):not([data-repeat])");c.key==="Ent\
er"&&c.repeat&&g&&c.preventDefault()}),t.addEventListener("input",({target:c})=>{
if(c.type!=="file"){if(a!==c&&r(),s.edit(c),a=c,c.matches("select, [type=checkbo\
x], [type=radio]"))return r();if(c.type==="range")return void(o??=setTimeout(r,dt));
clearTimeout(o),o=setTimeout(r,lt)}}),t.addEventListener("change",async({target:c})=>{
let d=c.dataset.upload&&c.files[0];d&&(d.size>Number(c.dataset.limit)?n(c.dataset.
tooLarge):l(c,c.dataset.upload,d.name,await d.arrayBuffer()),c.value="")})}async function ht({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function ut({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var Re=new WeakSet;function Le(t,e){if(!Re.
has(t)){if(Re.add(t),t.kind==="download")return ht(t);if(t.kind==="print")return ut(
t);e.change(t.changes)}}var E=(t,e=0)=>[t,e,.09],V=(...t)=>t.map((e,s)=>[e,s*.13,.7]),ft={move:[E(220,.25)],
pop:[E(330)],drop:[E(196,.2)],flip:[E(520)],roll:[E(420),E(360,.08),E(300,.19)],
leave:[E(260)],on:V(523),right:V(523,784),wrong:[[147,0,.22]],over:V(392,330,262),
won:V(392,523,659,784,1047)},pt=.07,A;function mt(t){if(navigator.userActivation?.
hasBeenActive!==!1){A??=new AudioContext,A.resume();for(let[e,s,n]of t){let i=A.
currentTime+s,o=new OscillatorNode(A,{type:"triangle",frequency:e}),a=new GainNode(
A,{gain:0});a.gain.setValueAtTime(0,i).linearRampToValueAtTime(pt,i+.008),a.gain.
exponentialRampToValueAtTime(1e-4,i+n),o.connect(a).connect(A.destination),o.start(
i),o.stop(i+n)}}}var $=class{follow(e,s){let[n,i]=[this.cue,e?.dataset.sound],o=e===
this.table;if(Object.assign(this,{table:e,cue:i}),i===void 0||!o)return;let r=ft[(n===
void 0?"on":i!==n&&i)||s[0]?.effect];r&&mt(r)}};var F=720,gt=1590,Me=30,wt=t=>`${100*t/F}%`,yt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Ie(t,[e,s],[n,i]){t.className="sh\
-ghost";let o={left:e-n/2,top:s-i/2,width:n,height:i};for(let[a,r]of Object.entries(
o))t.style[a]=wt(r);return t}var U=class{constructor(e){this.layers=e,this.sound=
new $,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
gt,Me*Math.round(e*devicePixelRatio/Me));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/F,0,0,s/F,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let s=Math.max(...e.map(({path:o})=>o.length)),
n={duration:Math.min(620,300+12*s),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:o,size:a,effect:r,path:l}of e){
let u=l.at(-1);r!=="leave"&&i.prepend(Ie(this.background(u,a),u,a));let c=Ie(document.
createElement("div"),u,a);c.innerHTML=o,i.append(c);let d=p=>p.map((y,w)=>`${100*
(y-u[w])/a[w]}%`),g=[l[0],...l.slice(l.length>1)].map(p=>d(p).join(" ")),m=c.animate(
{translate:g,...yt[r]},{...n,fill:"both"});m.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(m)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,i]){let o=this.pixels/F,a=document.createElement("canvas");Object.assign(
a,{width:n*o,height:i*o});let r=[(n/2-e)*o,(i/2-s)*o];return a.getContext("2d").
drawImage(this.layers.elements[0],...r),a}};var vt=5e3,Z="This browser will not save more. Delete some saved games, or downl\
oad your work.",Ne=()=>location.href.split("#")[0],Ce=()=>`${new Date().toDateString()}\
 ${new Date().getTimezoneOffset()}`,ee=t=>t.replace(/\?rules$/,""),I=()=>{try{return decodeURIComponent(
location.hash.slice(1))}catch{return location.hash.slice(1)}};function De(t,e,s){
let{store:n,ownsAddress:i}=e,[o,a]=[document.createElement("div"),document.createElement(
"div")],[r,l]=[new j,new U(e.layers)];o.className=`sh-page tex2jax_ignore mathja\
x_ignore ${i?"sh-whole":"sh-cell"}`,o.append(r.element,a),t.append(o);let u={},c=new D(
o,n.shelf),[d,g]=[le(o,a),xe(o)],m=new B(c,a,n.shelf),p=null,y={},w;function b(h,f){
let v={now:Date.now(),minutesEast:-new Date().getTimezoneOffset()};w=Ce(),e.send(
Object.assign(h,v,{isFull:n.isFull}),f)}function L(h,f){Xe(),c.add(h),h.type!=="\
hello"&&r.text!==Z&&r.show(""),h.type==="act"&&i&&ye(),b(h,f)}function J(h=i?I():
null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in o.dataset};L({type:"h\
ello",route:h,address:Ne(),...f})}function He(h,f=[]){c.forget(),J(h);for(let[v,
x]of f)L(v,x)}function M(){let h=o.querySelector(".sh-theme")&&W("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,v=["dark","light"].includes(h)?
h:f?"dark":"light";o.dataset.theme!==v&&(o.dataset.theme=v)}let K={focus:({selector:h})=>a.
querySelector(h)?.focus({preventScroll:!0}),clear:({selector:h})=>a.querySelectorAll(
h).forEach(f=>m.clear(f)),wipe:({selector:h})=>a.querySelectorAll(h).forEach(f=>f.
value=""),reveal:({selector:h,block:f="center"})=>a.querySelector(h)?.scrollIntoView(
{block:f}),top:()=>o.getBoundingClientRect().top<0&&o.scrollIntoView()},Je={label:"\
Saved games",use:()=>L({type:"go",route:"saved"})};function Ke(h){let f=Object.assign(
document.createElement("template"),{innerHTML:h.html}),v=document.activeElement;
h.isAnswer&&c.settle(h),Se(a,()=>{Q(a,f.content,m.held(h));let k=a.querySelector(
"[data-own=canvases]");k&&l.element.parentNode!==k&&k.replaceChildren(l.element),
l.animate(h.motions),Object.assign(u,h.icons),ue(a,u),g(h)}),d(h,v);let x=!h.isPreview&&
c.takeWarning();x&&r.show(x,{label:"OK",use:()=>r.show("")});let C=n.isFull;for(let k of h.
requests)k.kind in K?K[k.kind](k):Le(k,n);C&&n.change(),n.isFull&&!x?r.show(Z,i&&
Je):r.text===Z&&r.show(""),n.isFull!==C&&b({type:"stored"});let O=!h.isPreview&&
!("ready"in o.dataset);O&&M(),i&&Ye(h,O),!O&&p!==null&&ee(h.route)!==ee(p)&&K.top(),
p=h.route,h.isPreview||m.retype(),O&&(o.dataset.ready="")}function Ye({route:h,title:f,
answers:v},x){if(document.title!==f&&(document.title=f),h===I()||c.has(y))return;
let C=x||p===null||v&&v===y.serial,O=h!==p&&h===ee(p??""),k=C||O?"replaceState":
h!==p&&"pushState";k&&history[k](null,"",`${Ne()}#${h}`)}function oe(){document.
hidden||(a.querySelector("[data-pulse]")&&e.send({type:"pulse"}),w&&w!==Ce()&&b(
{type:"stored"}))}be(o,s),ke(o),Ae(o,{ask:L,drafts:m,warn:h=>r.show(h),switchTheme(){
let h=o.dataset.theme==="dark"?"light":"dark",f={"2:theme":JSON.stringify(h)};n.
change(f),M(),b({type:"stored",changes:f})}});let Qe=()=>L(y={type:"go",route:I()});
i&&addEventListener("hashchange",Qe,{signal:s}),document.addEventListener("visib\
ilitychange",oe,{signal:s});let Xe=n.follow(s,h=>{M(),b({type:"stored",changes:h})}),
Ze=setInterval(oe,vt),ie=new ResizeObserver(()=>l.fit(l.element.clientWidth)&&J());
return ie.observe(l.element),s.addEventListener("abort",()=>(clearInterval(Ze),ie.
disconnect())),M(),l.fit(Math.min(t.clientWidth||innerWidth,innerHeight-70)),{root:o,
banner:r,store:n,hello:J,startAfresh:He,show:Ke,paintTheme:M}}function je(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let i of e)i.width=i.height=n;return s},paint(n){for(let[i,o]of n){let a=s[i];
for(let[r,l]of o)r==="set"?a[l[0]]=l[1]:a[r](...l)}}}}var z=document.querySelector("link[rel=manifest]")&&navigator.serviceWorker;function Pe(){
z?.register("offline.js",{updateViaCache:"none"}).catch(()=>{})}async function qe(t){
let e=z?.controller&&(await z.getRegistration())?.waiting;if(!e||!t())return;let s=!0;
z.addEventListener("controllerchange",()=>(s||t())&&location.reload()),e.postMessage(
"take over"),await new Promise(n=>setTimeout(n,1500)),s=!1}async function _e(t,e=()=>{}){let s=await fetch(t);if(!s.ok)throw new Error(`A d\
ownload failed (${s.status}).`);let n=new TransformStream({transform:(o,a)=>(e(o.
length),a.enqueue(o))}),i=s.body.pipeThrough(n).pipeThrough(new DecompressionStream(
"gzip"));return new Response(i,{headers:{"Content-Type":"application/wasm"}})}var G=class{constructor(e,s){Object.assign(this,{settings:e,on:s,isReady:!1,restarts:0,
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
on.failure(e)}};var kt="The browser stopped the game, so it was started again from its last save\
.",bt={label:"Try again",use:()=>location.reload()},We=t=>JSON.parse(document.getElementById(
t).textContent),Be=document.getElementById("unable"),Ve=Object.assign(document.createElement(
"label"),{className:"sh-starting"}),$e=je(),Fe={},St={send:Ot,layers:$e,facts:Fe,
store:new _("app"),ownsAddress:!0,isDark(){}},R=De(document.body,St,new AbortController().
signal),Et=new Promise(t=>addEventListener("DOMContentLoaded",t)),xt=qe(()=>!I()).
catch(()=>{}),Ue=Promise.all([Et,xt]).then(()=>We("settings")),ze=Ue.then(async({
parts:t})=>(await _e(t.previews)).json()),N,te,H,se=[];function Ot(t,e){if(N?.isReady)
return N.send(t,e);t.type==="go"&&(se=[]),t.type==="act"?se.push([t,e]):"route"in
t&&Tt(H=t.route),te&&ne(te)}async function Tt(t){let e=t?await ze:{"":We("home")},
s=W(t)?t.replace("learn/","play/"):t;t===H&&!N?.hasRun&&Ge({...e[s]??e["*"],route:t})}
function Ge(t){$e.paint(t.paint),R.show(t)}function ne(t){te=t,R.banner.show(`Py\
thon could not start. ${t} ${Be.textContent}`,bt)}async function At(){let{parts:t,
links:e,...s}=await Ue,n={};for(let[o,a]of Object.entries(t))n[o]=a.startsWith("\
data:")?a:new URL(a,location).href;navigator.serviceWorker?.controller||delete n.
snapshot,Fe.links=e;let i={frame:Ge,failure:ne,ready:Rt,progress:Lt};N=new G({...s,
parts:n},i),await ze}function Rt(){R.startAfresh(H,se.splice(0)),H=void 0,N.hasRun?
R.banner.show(kt):Pe()}function Lt(t,e){let s=document.createElement("progress");
t!==null&&t<1&&(s.value=t),Ve.replaceChildren(...e?[e,s]:[])}Be.remove();R.root.
append(Ve);R.hello();At().catch(t=>ne(t.message));})();
