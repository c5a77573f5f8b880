/* Written from widgets/web by `make bundles`. */
(()=>{var vt="Your last move may not have reached the game. If it is missing, play it \
again.",bt=["pick","hide"],kt="What you did last may not have been saved. If it \
is missing, do it again.";function pe(t){let e=t.filter(({type:s,action:n})=>s===
"act"&&!bt.includes(n));return e.some(({action:s})=>s==="move"||s==="typed")?vt:
e.length?kt:""}var q=class{#e=[];#t=0;#s="";constructor(e,s){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${s}`});try{this.#s=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#t,this.#e.
push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){s&&this.forget();
let n=this.#e.findIndex(({serial:i})=>i===e)+1,o=this.#e.splice(0,n).slice(0,-1);
this.#s||=pe(o),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||pe(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var B=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var me="[data-secrets] [data-move], [data-deliberate] button";var ge=(t,e)=>Object.assign(document.createElement(t),e);function we(t,e){let s,
n,o;function i(r,{x:l,y:u}){let c=r.getAttribute("aria-label")||r.title||r.textContent,
h=ge("button",{type:"button",className:"sh-primary",textContent:c});r.dataset.move&&
(h.dataset.move=r.dataset.move),h.onclick=b=>{b.stopPropagation(),r.focus({preventScroll:!0}),
r.click()},o=ge("div",{className:"sh-again"}),o.setAttribute("role","alert"),o.append(
"Did you mean this?",h),t.prepend(o);let[m,{width:g,height:p}]=[t,o].map(b=>b.getBoundingClientRect()),
v=u-48-p>Math.max(0,m.top),w=Math.max(0,Math.min(l-m.left-g/2,m.width-g));o.style.
left=`${w}px`,o.style.top=`${(v?u-48-p:u+48)-m.top}px`}t.addEventListener("point\
erup",({x:r,y:l})=>{n=s&&Math.hypot(r-s.x,l-s.y)<=32,s={x:r,y:l}});function a(r){
if(o?.contains(r.target))return;o?.remove();let l=r.target.closest(me),u=r.detail>
0;!l||!u||!n||(r.stopPropagation(),i(l,s))}return t.addEventListener("click",a,{
capture:!0}),(r,l)=>{o?.remove();let u=e.getRootNode().activeElement;if(!(r.isAnswer||
u!==l)||!e.contains(u)||!u.matches(me))return;let h=u.closest("[data-deliberate]")??
e.querySelector(".sh-choices");h.tabIndex=-1,h.focus({preventScroll:!0})}}function oe({nodeName:t,dataset:e,name:s}){return t==="svg"?t:`${t}:${e?.key??e?.
own??e?.action??s??""}`}var ye=new WeakMap;function ie(t,e,s){let n=new Map;for(let o of s){
let i=l=>[...l.querySelectorAll(o.localName)].filter(u=>C(u,l)===C(o,t)),[a,r]=[
o,t.contains(o)&&i(e)[i(t).indexOf(o)]];for(;r&&r!==e;[a,r]=[a.parentNode,r.parentNode])
!n.has(r)&&![...n.values()].includes(a)&&n.set(r,a)}ke(t,e,{held:s,pins:n})}var ve=new WeakMap;
function be(t,e){for(let s of t.querySelectorAll("svg[data-own]")){if(s.firstChild&&
ve.get(s)===s.dataset.own)continue;ve.set(s,s.dataset.own);let n=s.cloneNode();n.
innerHTML=e[s.dataset.own]??"",ie(s,n,new Set)}}var C=(t,e)=>t===e?"":C(t.parentNode,
e)+oe(t);function ke(t,e,s){let n=[...e.childNodes],o=n.map(l=>{let u=s.pins.get(
l);return u?.parentNode===t?u:void 0}),i=new Map;for(let l of t.childNodes){if(o.
includes(l))continue;let u=oe(l);i.has(u)?i.get(u).push(l):i.set(u,[l])}let a=n.
map((l,u)=>o[u]??i.get(oe(l))?.shift());for(let l of i.values())l.forEach(u=>u.remove());
let r=t.firstChild;n.forEach((l,u)=>{let c=a[u],h=c??l.cloneNode(!0);h===r||o[u]?
r=h.nextSibling:t.insertBefore(h,r),c&&!ye.get(c)?.isEqualNode(l)&&St(c,l,s),ye.
set(h,l)})}function St(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;
return}let o=t.matches("input:not([type=file]), textarea, select")&&xt(t,e,s.held.
has(t));for(let{name:i}of[...t.attributes])!e.hasAttribute(i)&&!Et(t,i)&&t.removeAttribute(
i);for(let{name:i,value:a}of e.attributes)t.getAttribute(i)!==a&&t.setAttribute(
i,a);"own"in t.dataset||ke(t,e,s);for(let[i,a]of Object.entries(o))t[i]!==a&&(t[i]=
a)}var Et=(t,e)=>e==="open"||e==="tabindex"&&t===t.getRootNode().activeElement;function xt(t,e,s){
return t.matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.
checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}var D="stonehenge:",Ot=/^1:(value:)?/;function O(t,e){try{return t()??e}catch{return e}}var Ee=t=>t.startsWith("2:tab-"),
F=t=>Ee(t)?sessionStorage:localStorage,ae=t=>t.slice(D.length).replace(Ot,""),xe=t=>O(
()=>F(t).getItem(D+t),null),Oe=t=>O(()=>JSON.parse(xe(`2:${t}`)),null),Se=!1;function Te(){
Se||navigator.storage?.persist?.().catch(()=>{}),Se=!0}var U=class{#e=new Map;constructor(e){
this.shelf=e}get isFull(){return this.#e.size>0}greeting(){let e=["localStorage",
"sessionStorage"].flatMap(s=>O(()=>Object.entries(window[s]),[])).filter(([s])=>s.
startsWith(D)).map(([s,n])=>[ae(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),
shelf:this.shelf}}change(e={}){let s=Object.entries(e),n=s.every(([,i])=>i===null);
for(let[i,a]of s)this.#e.set(i,a),n&&O(()=>this.#t(i,a));let o=[...this.#e].sort(
(i,a)=>(i[1]===null)-(a[1]===null));O(()=>o.forEach(([i,a])=>this.#t(i,a)))}#t(e,s){
let n=D+e;s===null?F(e).removeItem(n):F(e).setItem(n,s),this.#e.delete(e);let o=new StorageEvent(
"storage",{key:n,storageArea:F(e)});dispatchEvent(Object.assign(o,{writer:this}))}follow(e,s){
let n=new Set,o,i=()=>{clearTimeout(o),o=null;let r=Object.fromEntries([...n].map(
l=>[l,xe(l)]));n.size&&!e.aborted&&s(r),n.clear()},a=({key:r,writer:l})=>{!r?.startsWith(
`${D}2:`)||l===this||Ee(ae(r))||(n.add(ae(r)),o??=setTimeout(i,200))};return addEventListener(
"storage",a,{signal:e}),i}};var Ae="textarea, input:not([type=checkbox], [type=radio], [type=file], [name=mo\
ve])",V=class{#e=new Map;#t=new WeakMap;#s=[];constructor(e,s,n){Object.assign(this,
{asks:e,content:s,key:`stonehenge-drafts:${n}`}),this.#s=O(()=>[...JSON.parse(sessionStorage.
getItem(this.key))],[])}edit(e){this.#e.set(e,null),this.#o()}send(e,s){for(let n of e)
this.#e.has(n)&&this.#e.set(n,s),this.#t.set(n,n.value)}held({answers:e}){for(let[
o,i]of this.#e)o.isConnected&&(!i||this.asks.has(i))||(e&&e!==i?.serial&&this.#s.
push(...this.#n([o])),this.#e.delete(o));let s=this.content.getRootNode().activeElement,
n=s?.matches("textarea, input:not([type=checkbox], [type=radio])");return new Set(
[...n?[s]:[],...this.#e.keys()])}clear(e){let s=this.#e.has(e)?this.#t.get(e)??"":
e.value;e.value.startsWith(s)&&e.setRangeText("",0,s.length),this.#t.delete(e)}retype(){
for(let[e,s]of this.#s.splice(0)){let o=[...this.content.querySelectorAll(Ae)].find(
i=>C(i,this.content)===e);o&&(o.value=s,o.dispatchEvent(new Event("input",{bubbles:!0})))}
this.#o()}#n(e){return e.filter(n=>this.content.contains(n)&&n.matches(Ae)).map(
n=>[C(n,this.content),n.value])}#o(){let e=[...this.#s,...this.#n([...this.#e.keys()])];
O(()=>sessionStorage.setItem(this.key,JSON.stringify(e)))}};function Le(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),o=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),i=s.closest(".sh-drawer, .sh-panels"),a=r=>getComputedStyle(r).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||i&&!o)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(a)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var Tt=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function Re(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,o=>o.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function Ne(t,e){let s=t.
getRootNode(),n=t.contains(s.activeElement)?s.activeElement:null,o=n?.matches(":\
focus-visible");if(e(),!n)return;let i=n.matches(".sh-choices, .sh-body");if(n===
s.activeElement&&!n.disabled&&!i)return;let a=Tt.map(r=>t.querySelector(r)).find(
Boolean);a.matches(".sh-body")&&(a.tabIndex=-1),a.focus({preventScroll:!o})}var Ce="[data-hides]:enabled";function Me(t){return t.addEventListener("click",({
target:e})=>{e.closest(Ce)&&t.classList.add("sh-hiding")}),e=>{let s=t.querySelector(
Ce);s?e.isAnswer&&t.matches(".sh-hiding")&&s.click():t.classList.remove("sh-hidi\
ng")}}function Ie(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function Pe(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0});let o=Object.assign(document.createElement(
"p"),{className:"sh-toast",role:"alert"});o.textContent=n?"Copied.":`It could no\
t be copied: ${t}`,e.closest(".sh-page").append(o),setTimeout(()=>o.remove(),n?2e3:
10*2e3)}async function At({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function Lt({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var je=new WeakSet;function G(t,e){if(!je.
has(t)){if(je.add(t),t.kind==="download")return At(t);if(t.kind==="print")return Lt(
t);e.change(t.changes)}}var De=({type:t,value:e,checked:s})=>t==="checkbox"&&!s?"":e;function Rt(t){if(!t)
return{};let e={};for(let s of t.elements){let{name:n,type:o,checked:i}=s;!n||o===
"file"||o==="radio"&&!i||(e[n]=De(s))}return e}var Nt=150,Ct=40;function _e(t,{ask:e,
drafts:s,warn:n,switchTheme:o}){let i,a;function r(){let c=a;clearTimeout(i),i=a=
null;let h=c?.closest("[data-change]");h&&l(c,h.dataset.change,h===c?De(c):"")}function l(c,h,m="",g){
r();let p=c.closest("form"),v=c.closest("[data-at]")?.dataset.at??"",w={type:"ac\
t",action:h,value:m,at:v,form:Rt(p)};s.send(p?.elements??[c],w),e(w,g)}function u(c){
c.preventDefault();let h=c.target.closest("form");h.dataset.submit&&h.reportValidity()&&
l(h,h.dataset.submit)}t.addEventListener("click",c=>{let h=c.target.closest("but\
ton, a[href^='#']");if(!h)return;if(h.matches("a")){c.preventDefault(),c.stopPropagation(),
r(),e({type:"go",route:h.getAttribute("href").slice(1)});return}if(c.detail===2&&
!("repeat"in h.dataset))return c.preventDefault();if(h.matches("form [type=submi\
t]"))return u(c);h.dataset.speak&&Ie(h.dataset.speak),h.dataset.copy&&Pe(h.dataset.
copy,h);let{download:m,url:g}=h.dataset;m&&G({kind:"download",name:m,url:g});let{
move:p,pick:v,action:w,value:b}=h.dataset,T=p??h.dataset.try;T!==void 0?l(h,"mov\
e",T):v!==void 0?l(h,"pick",v):w?l(h,w,b):"themeSwitch"in h.dataset&&o()}),t.addEventListener(
"submit",u),t.addEventListener("keydown",c=>{let h=c.target.matches("form input:\
not([type=file])");c.key==="Enter"&&h&&!c.isComposing&&u(c),c.key==="Escape"&&t.
querySelector("[data-escape]")?.click();let m=c.target.matches(":is(button, a):n\
ot([data-repeat])");c.key==="Enter"&&c.repeat&&m&&c.preventDefault()}),t.addEventListener(
"input",({target:c})=>{if(c.type!=="file"){if(a!==c&&r(),s.edit(c),a=c,c.matches(
"select, [type=checkbox], [type=radio]"))return r();if(c.type==="range")return void(i??=
setTimeout(r,Ct));clearTimeout(i),i=setTimeout(r,Nt)}}),t.addEventListener("chan\
ge",async({target:c})=>{let h=c.dataset.upload&&c.files[0];h&&(h.size>Number(c.dataset.
limit)?n(c.dataset.tooLarge):l(c,c.dataset.upload,h.name,await h.arrayBuffer()),
c.value="")})}var A=(t,e=0)=>[t,e,.09],z=(...t)=>t.map((e,s)=>[e,s*.13,.7]),Mt={move:[A(220,.25)],
pop:[A(330)],drop:[A(196,.2)],flip:[A(520)],roll:[A(420),A(360,.08),A(300,.19)],
leave:[A(260)],on:z(523),right:z(523,784),wrong:[[147,0,.22]],over:z(392,330,262),
won:z(392,523,659,784,1047)},It=.07,M;function Pt(t){if(navigator.userActivation?.
hasBeenActive!==!1){M??=new AudioContext,M.resume();for(let[e,s,n]of t){let o=M.
currentTime+s,i=new OscillatorNode(M,{type:"triangle",frequency:e}),a=new GainNode(
M,{gain:0});a.gain.setValueAtTime(0,o).linearRampToValueAtTime(It,o+.008),a.gain.
exponentialRampToValueAtTime(1e-4,o+n),i.connect(a).connect(M.destination),i.start(
o),i.stop(o+n)}}}var H=class{follow(e,s){let[n,o]=[this.cue,e?.dataset.sound],i=e===
this.table;if(Object.assign(this,{table:e,cue:o}),o===void 0||!i)return;let r=Mt[(n===
void 0?"on":o!==n&&o)||s[0]?.effect];r&&Pt(r)}};var K=720,jt=1590,We=30,Dt=t=>`${100*t/K}%`,_t={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function $e(t,[e,s],[n,o]){t.className="sh\
-ghost";let i={left:e-n/2,top:s-o/2,width:n,height:o};for(let[a,r]of Object.entries(
i))t.style[a]=Dt(r);return t}var J=class{constructor(e){this.layers=e,this.sound=
new H,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
jt,We*Math.round(e*devicePixelRatio/We));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/K,0,0,s/K,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let s=Math.max(...e.map(({path:i})=>i.length)),
n={duration:Math.min(620,300+12*s),easing:"ease-in-out"},o=document.createElement(
"div");this.land(),this.ghosts.append(o);for(let{svg:i,size:a,effect:r,path:l}of e){
let u=l.at(-1);r!=="leave"&&o.prepend($e(this.background(u,a),u,a));let c=$e(document.
createElement("div"),u,a);c.innerHTML=i,o.append(c);let h=p=>p.map((v,w)=>`${100*
(v-u[w])/a[w]}%`),m=[l[0],...l.slice(l.length>1)].map(p=>h(p).join(" ")),g=c.animate(
{translate:m,..._t[r]},{...n,fill:"both"});g.onfinish=()=>o.isConnected&&this.land(),
this.flights.push(g)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,o]){let i=this.pixels/K,a=document.createElement("canvas");Object.assign(
a,{width:n*i,height:o*i});let r=[(n/2-e)*i,(o/2-s)*i];return a.getContext("2d").
drawImage(this.layers.elements[0],...r),a}};var Wt=5e3,re="This browser will not save more. Delete some saved games, or down\
load your work.",qe=()=>location.href.split("#")[0],Be=()=>`${new Date().toDateString()}\
 ${new Date().getTimezoneOffset()}`,ce=t=>t.replace(/\?rules$/,""),le=()=>{try{return decodeURIComponent(
location.hash.slice(1))}catch{return location.hash.slice(1)}};function Fe(t,e,s){
let{store:n,ownsAddress:o}=e,[i,a]=[document.createElement("div"),document.createElement(
"div")],[r,l]=[new B,new J(e.layers)];i.className=`sh-page tex2jax_ignore mathja\
x_ignore ${o?"sh-whole":"sh-cell"}`,i.append(r.element,a),t.append(i);let u={},c=new q(
i,n.shelf),[h,m]=[we(i,a),Me(i)],g=new V(c,a,n.shelf),p=null,v={},w;function b(d,f){
let k={now:Date.now(),minutesEast:-new Date().getTimezoneOffset()};w=Be(),e.send(
Object.assign(d,k,{isFull:n.isFull}),f)}function T(d,f){wt(),c.add(d),d.type!=="\
hello"&&r.text!==re&&r.show(""),d.type==="act"&&o&&Te(),b(d,f)}function se(d=o?le():
null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in i.dataset};T({type:"h\
ello",route:d,address:qe(),...f})}function ut(d,f=[]){c.forget(),se(d);for(let[k,
L]of f)T(k,L)}function j(){let d=i.querySelector(".sh-theme")&&Oe("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,k=["dark","light"].includes(d)?
d:f?"dark":"light";i.dataset.theme!==k&&(i.dataset.theme=k)}let ne={focus:({selector:d})=>a.
querySelector(d)?.focus({preventScroll:!0}),clear:({selector:d})=>a.querySelectorAll(
d).forEach(f=>g.clear(f)),wipe:({selector:d})=>a.querySelectorAll(d).forEach(f=>f.
value=""),reveal:({selector:d,block:f="center"})=>a.querySelector(d)?.scrollIntoView(
{block:f}),top:()=>i.getBoundingClientRect().top<0&&i.scrollIntoView()},ft={label:"\
Saved games",use:()=>T({type:"go",route:"saved"})};function pt(d){let f=Object.assign(
document.createElement("template"),{innerHTML:d.html}),k=a.getRootNode().activeElement;
d.isAnswer&&c.settle(d),Ne(a,()=>{ie(a,f.content,g.held(d));let S=a.querySelector(
"[data-own=canvases]");S&&l.element.parentNode!==S&&S.replaceChildren(l.element),
l.animate(d.motions),Object.assign(u,d.icons),be(a,u),m(d)}),h(d,k);let L=!d.isPreview&&
c.takeWarning();L&&r.show(L,{label:"OK",use:()=>r.show("")});let $=n.isFull;for(let S of d.
requests)S.kind in ne?ne[S.kind](S):G(S,n);$&&n.change(),n.isFull&&!L?r.show(re,
o&&ft):r.text===re&&r.show(""),n.isFull!==$&&b({type:"stored"});let N=!d.isPreview&&
!("ready"in i.dataset);N&&j(),o&&mt(d,N),!N&&p!==null&&ce(d.route)!==ce(p)&&ne.top(),
p=d.route,d.isPreview||g.retype(),N&&(i.dataset.ready="")}function mt({route:d,title:f,
answers:k},L){if(document.title!==f&&(document.title=f),d===le()||c.has(v))return;
let $=L||p===null||k&&k===v.serial,N=d!==p&&d===ce(p??""),S=$||N?"replaceState":
d!==p&&"pushState";S&&history[S](null,"",`${qe()}#${d}`)}function ue(){document.
hidden||(a.querySelector("[data-pulse]")&&e.send({type:"pulse"}),w&&w!==Be()&&b(
{type:"stored"}))}Re(i,s),Le(i),_e(i,{ask:T,drafts:g,warn:d=>r.show(d),switchTheme(){
let d=i.dataset.theme==="dark"?"light":"dark",f={"2:theme":JSON.stringify(d)};n.
change(f),j(),b({type:"stored",changes:f})}});let gt=()=>T(v={type:"go",route:le()});
o&&addEventListener("hashchange",gt,{signal:s}),document.addEventListener("visib\
ilitychange",ue,{signal:s});let wt=n.follow(s,d=>{j(),b({type:"stored",changes:d})}),
yt=setInterval(ue,Wt),fe=new ResizeObserver(()=>l.fit(l.element.clientWidth)&&se());
return fe.observe(l.element),s.addEventListener("abort",()=>(clearInterval(yt),fe.
disconnect())),j(),l.fit(Math.min(t.clientWidth||innerWidth,innerHeight-70)),{root:i,
banner:r,store:n,hello:se,startAfresh:ut,show:pt,paintTheme:j}}async function Ue(t,e="force-cache",s=()=>{}){let n=await fetch(t,{cache:e});if(!n.
ok)throw new TypeError(`A download failed (${n.status}).`);if(n.headers.has("Unp\
acked"))return n;let o=new TransformStream({transform:(a,r)=>(s(a.length),r.enqueue(
a))}),i=n.body.pipeThrough(o).pipeThrough(new DecompressionStream("gzip"));return new Response(
i,{headers:{"Content-Type":"application/wasm"}})}var Ve=(t,e)=>e&&!t.startsWith(
"data:")?`${t}?${Date.now()}`:t;var he=({action:t,value:e})=>`${t} ${e}`,Y=class{#e=0;#t=[];#s;#n=()=>{};constructor(e,s){
Object.assign(this,{screens:e,show:s,played:Promise.resolve()})}get#o(){let e=[this.
screens[this.#e]];for(;e[0].parent!==null;)e.unshift(this.screens[e[0].parent]);
return e}get messages(){return this.#o.slice(1).map(({message:e})=>e)}redraw(){this.
stop();for(let{frames:e}of this.#o)e.forEach(s=>this.#a(s))}press(e){this.stop().
forEach(i=>this.#a(i));let s=this.screens[this.#e].next[he(e)];if(s===void 0)return!1;
let n=this.screens[s],o=n.message&&he(n.message)===he(e);return(!o||n.parent!==this.#e)&&
(this.#e=o?n.parent:s,this.redraw()),o&&([this.#e,this.#t]=[s,[...n.frames]],this.
played=new Promise(i=>this.#n=i),this.#i()),!0}stop(){return clearTimeout(this.#s),
this.#n(),this.#t.splice(0)}#i(){this.show(this.#t.shift()),this.#t.length?this.#s=
setTimeout(()=>this.#i(),this.#t[0].wait*1e3):this.#n()}#a(e){this.show({...e,motions:[]})}};var $t=/^2:(theme$|tab-)/,Q=class{route;waiting=null;#e=new Map;#t=null;#s=!1;constructor(e,s,n,o){
Object.assign(this,{embedded:e,settings:s,store:n,show:o})}async open(e){e!==this.
route&&(this.waiting=null),this.route=e,this.#t?.stop();let s=this.#n(e);if(Object.
hasOwn(this.embedded,s))return this.#a(this.#i(this.embedded[s]));if(!this.#e.has(
s)){this.#t=null;let o=()=>this.#t||this.#a(this.#i(this.embedded["*"])),i=setTimeout(
o,400),a=await this.#o(s).catch(()=>{});if(clearTimeout(i),e!==this.route)return;
if(!a)return o();this.#e.set(s,this.#i(a))}let n=this.#e.get(s);this.#e.delete(s),
this.#e.set(s,n),this.#a(n)}press(e,s){this.waiting=this.#t?.press(e)?null:[e,s]}async handOver(){
for(let i;i!==this.#t?.played;)await(i=this.#t?.played);this.#s=!0;let e=i=>({type:"\
go",route:i}),s=[...this.#e].filter(([,{messages:i}])=>i.length),n=s.flatMap(([i,
{messages:a}])=>[e(i),...a]);return!s.length||s.at(-1)[0]===this.route?n:[...n,e(
""),e(this.route)]}#n(e){let s=Object.keys(this.store.greeting().stored);return e?
s.some(o=>o===`2:${e}`||o===e)?e.replace("learn/","play/"):e:s.every(o=>$t.test(
o))?"":"*"}async#o(e){let{parts:s}=await this.settings;return e.includes("/")&&e in
s&&(await Ue(s[e])).json()}#i(e){return new Y(e,s=>this.show({...s,route:this.route}))}#a(e){
this.#s||(this.#t=e).redraw()}};var Ge="If nothing happened, the page round this one blocks printing and downloa\
ds.",qt="The page round this one does not let the games run here.",ze=window!==top;
function de(t,e){t.show(""),t.show(e);let s=document.createElement("a");Object.assign(
s,{href:location.href,target:"_blank",textContent:"Open a new tab"});let n=Object.
assign(document.createElement("code"),{textContent:location.href}),o=document.createElement(
"span");o.append(`${e} `,s,", or copy this address: ",n),t.element.replaceChildren(
o)}var He=t=>de(t,qt);function Ke({root:t,banner:e}){let s=({target:n})=>{ze&&n.
closest("[data-download], a[download]")&&de(e,Ge)};return t.addEventListener("cl\
ick",s),({requests:n})=>{let o=n.some(({kind:i})=>i==="download"||i==="print");ze&&
o&&de(e,Ge)}}function Je(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let o of e)o.width=o.height=n;return s},paint(n){for(let[o,i]of n){let a=s[o];
for(let[r,l]of i)r==="set"?a[l[0]]=l[1]:a[r](...l)}}}}var Bt=5e3,Ft=6e4,Ut=document.querySelector("link[rel=manifest]"),R=Ut&&O(()=>navigator.
serviceWorker);async function Qe(t){return!!(R?.controller&&await caches.match(t).
catch(()=>{}))}function Xe(t){if(!R)return;let e=()=>new Promise(()=>{});navigator.
locks.request(`${t}`,{mode:"shared"},e).catch(()=>{})}var Ye=!1;function Ze(t){if(!R||
Ye)return;Ye=!0;let[e,s]=[null,Bt];async function n(){clearTimeout(e),e=setTimeout(
n,s),s=Math.min(Ft,s*1.5),await R.register("offline.js",{updateViaCache:"none"}).
catch(()=>{}),(await R.getRegistration().catch(()=>{}))?.active?.postMessage("ke\
ep")}R.onmessage=({data:{isKept:o}})=>{o&&clearTimeout(e),t(o)},R.addEventListener(
"controllerchange",n),addEventListener("online",n),document.addEventListener("vi\
sibilitychange",()=>document.hidden||n()),n()}var X=(t,e)=>Object.assign(document.createElement(t),e),Z=class{#e=X("progress",
{className:"sh-loading",hidden:!0});#t=X("p",{className:"sh-starting"});#s=X("p",
{className:"sh-offline"});#n=null;constructor(e){this.#e.setAttribute("aria-labe\
l","Downloading the games"),this.#t.setAttribute("aria-live","polite"),e.append(
this.#e,this.#t,this.#s);let s=({target:n})=>this.#n=n.closest("button");for(let n of[
"click","input","keydown"])e.addEventListener(n,s,!0);this.root=e}set share(e){this.#e.
hidden=e===null,this.#e.value=e??0,this.#t.dataset.share=e&&e<1?`${Math.floor(100*
e)}%`:""}say(e,s){let n=s&&X("button",{textContent:s.label,onclick:s.use});(!e||
!this.#t.textContent.startsWith(e))&&this.#t.replaceChildren(...[e,n].filter(Boolean))}markPress(e){
this.root.querySelector("[data-waiting]")?.removeAttribute("data-waiting"),e&&this.#n?.
setAttribute("data-waiting","")}set isKept(e){let s=e?"Ready to use offline.":"N\
ot ready to use offline yet.";e&&this.#s.dataset.kept==="false"&&!this.#t.textContent&&
(this.say(s),setTimeout(()=>this.#t.textContent===s&&this.say(""),3e3)),this.#s.
dataset.kept=e,this.#s.textContent=s}set isAtHome(e){this.#s.hidden=!e}};var et=1e3,Vt=3,Gt=3e4,ee=class{constructor(e,s){Object.assign(this,{settings:e,
on:s,isReady:!1,restarts:0,tries:0,patience:8}),this.start(),setInterval(()=>this.
beat(),et),addEventListener("online",()=>this.retry&&this.start())}start(){this.
stop();let{settings:e,tries:s}=this;this.on.progress(this.share=0),this.worker=new Worker(
Ve(e.parts.worker,s),{type:"module"}),this.worker.onerror=({message:n})=>this.lost(
n?"python":"download"),this.worker.onmessage=({data:n})=>this.hear(n),this.worker.
postMessage({settings:{...e,tries:s}})}stop(){clearTimeout(this.retry),this.worker?.
terminate(),Object.assign(this,{worker:null,retry:null,isReady:!1,silentBeats:0}),
this.on.fetching(this.isFetching=!1)}send(e,s){this.worker.postMessage({message:e,
file:s})}hear({frame:e,share:s,isReady:n,isFetching:o,failure:i}){this.silentBeats=
0,e?(this.restarts=0,this.on.frame(JSON.parse(e))):i?this.lost(i):s?this.on.progress(
this.share=s):o!==void 0?this.on.fetching(this.isFetching=o):n&&!this.isReady&&(this.
isReady=!0,this.on.ready())}beat(){let e=!this.isReady&&this.share>=1;!this.worker||
e||this.isFetching||document.hidden||(!this.silentBeats++&&this.isReady&&this.worker.
postMessage({}),!(this.silentBeats<=this.patience)&&(this.patience*=2,this.lost(
this.isReady?"python":"download")))}lost(e){let s=this.isReady||this.restarts>0;
this.stop();let n="snapshot"in this.settings.parts;if(delete this.settings.parts.
snapshot,n)return this.start();if(e==="download"){let o=Math.min(Gt,et*2**this.tries++);
this.retry=setTimeout(()=>this.start(),o)}else if(s&&this.restarts++<Vt)return this.
start();this.on.failure(e)}};var zt="The browser stopped the game, so it was started again from its last save\
.",Ht={download:"The games could not be downloaded. Check the connection: this p\
age keeps trying.",python:"The games could not start in this browser. They need \
Safari 16.4, Chrome 112, Firefox 115 or later. A teacher or a friend can also ru\
n \u201Cstonehenge serve\u201D for you."},Kt={label:"Reload",use:()=>location.reload()},
Jt=2e3,Yt=2e3,st=t=>JSON.parse(document.getElementById(t).textContent),[nt,ot,te]=[
Je(),new U("app"),{}],Qt={send:es,layers:nt,facts:te,store:ot,ownsAddress:!0,isDark(){}},
x=Fe(document.body,Qt,new AbortController().signal),[E,Xt]=[new Z(x.root),Ke(x)],
Zt=new Promise(t=>addEventListener("DOMContentLoaded",t)),it=Zt.then(()=>st("set\
tings")),y=new Q(st("recordings"),it,ot,lt),_,at,I,rt="",ct,P;function es(t,e){let s=_?.
isFetching&&performance.now()-ct>Yt;if(t.type==="go"&&s)return ht(t.route);if(!y&&
_.isReady)return _.send(t,e);y?t.type==="act"?(y.press(t,e),E.markPress(y.waiting)):
"route"in t&&(at=y.open(t.route)):P=t.type==="go"?t.route:P,W(),I?.()}function W(){
if(!y)return;let t=x.root.querySelector(".sh-stand-in");y.waiting||E.markPress(!1),
E.say(!I&&(y.waiting||t)?"Waiting for the games to load\u2026":"")}function lt(t){
nt.paint(t.paint),x.show(t),Xt(t),E.isAtHome=!t.route,t.isPreview?W():rt=t.route}
function ht(t){P=t,_.start()}var dt={frame:lt,progress(t){E.share=t,!(t<.9||!I)&&
(x.banner.show(""),I=null,W())},fetching(t){ct=performance.now();let e={label:"C\
ancel",use:()=>ht(rt)};y||E.say(t&&"Getting one more part\u2026",t&&e)},failure(t){
E.share=null,(I=()=>x.banner.show(Ht[t],Kt))(),W(),tt()},async ready(){if(E.share=
null,!y)return x.startAfresh(P),P===void 0&&x.banner.show(zt),P=void 0;te.earlier=
await y.handOver();let{route:t,waiting:e}=y;y=null,E.say(""),E.markPress(!1),x.startAfresh(
t,e?[e]:[]),delete te.earlier,setTimeout(tt,500)}},tt=()=>Ze(t=>E.isKept=t);async function ts(){
let{parts:t,links:e,...s}=await it;if(te.links=e,!t.worker.startsWith("data:")){
if(location.protocol==="file:")return location.replace(`stonehenge.html${location.
hash}`);if(origin==="null")return(I=()=>He(x.banner))(),W()}let n={};for(let[o,i]of Object.
entries(t))n[o]=i.startsWith("data:")?i:new URL(i,location).href;Xe(Object.values(
t)),n.snapshot&&await Qe(n.snapshot)||delete n.snapshot,!n.snapshot&&y.route.startsWith(
"learn/")&&await Promise.race([at,new Promise(o=>setTimeout(o,Jt))]),_=new ee({...s,
parts:n},dt)}document.getElementById("unable").remove();x.hello();ts().catch(()=>dt.
failure("python"));})();
