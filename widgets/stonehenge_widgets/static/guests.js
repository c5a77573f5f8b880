/* Written from widgets/web by `make bundles`. */
(()=>{var Xe="Your last move may not have reached the game. If it is missing, play it \
again.",Ze=["pick","hide"],et="What you did last may not have been saved. If it \
is missing, do it again.";function he(t){let e=t.filter(({type:s,action:n})=>s===
"act"&&!Ze.includes(n));return e.some(({action:s})=>s==="move"||s==="typed")?Xe:
e.length?et:""}var U=class{#e=[];#t=0;#s="";constructor(e,s){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${s}`});try{this.#s=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#t,this.#e.
push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){s&&this.forget();
let n=this.#e.findIndex(({serial:i})=>i===e)+1,o=this.#e.splice(0,n).slice(0,-1);
this.#s||=he(o),this.#n()}takeWarning(){let e=this.#s;return this.#s="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#s||he(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var q=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var ue="[data-secrets] [data-move], [data-deliberate] button";var fe=(t,e)=>Object.assign(document.createElement(t),e);function pe(t,e){let s,
n,o;function i(c,{x:h,y:u}){let a=c.getAttribute("aria-label")||c.title||c.textContent,
l=fe("button",{type:"button",className:"sh-primary",textContent:a});c.dataset.move&&
(l.dataset.move=c.dataset.move),l.onclick=S=>{S.stopPropagation(),c.focus({preventScroll:!0}),
c.click()},o=fe("div",{className:"sh-again"}),o.setAttribute("role","alert"),o.append(
"Did you mean this?",l),t.prepend(o);let[p,{width:w,height:m}]=[t,o].map(S=>S.getBoundingClientRect()),
g=u-48-m>Math.max(0,p.top),v=Math.max(0,Math.min(h-p.left-w/2,p.width-w));o.style.
left=`${v}px`,o.style.top=`${(g?u-48-m:u+48)-p.top}px`}t.addEventListener("point\
erup",({x:c,y:h})=>{n=s&&Math.hypot(c-s.x,h-s.y)<=32,s={x:c,y:h}});function r(c){
if(o?.contains(c.target))return;o?.remove();let h=c.target.closest(ue),u=c.detail>
0;!h||!u||!n||(c.stopPropagation(),i(h,s))}return t.addEventListener("click",r,{
capture:!0}),(c,h)=>{o?.remove();let u=e.getRootNode().activeElement;if(!(c.isAnswer||
u!==h)||!e.contains(u)||!u.matches(ue))return;let l=u.closest("[data-deliberate]")??
e.querySelector(".sh-choices");l.tabIndex=-1,l.focus({preventScroll:!0})}}var I=new WeakMap,P=t=>t.nodeType===Node.COMMENT_NODE,Z=document.createElement("\
template"),W=class{#e=new Map;#t=0;take({fragments:e,isWhole:s,number:n,isPreview:o}){
if(n&&n!==this.#t&&!o)return!1;s&&this.#e.clear();for(let i in e)this.#e.set(i,e[i]);
return this.#t=n+1,!0}parse(e){Z.innerHTML=e;let s=Z.content.cloneNode();return s.
append(Z.content),s}whole(e){return this.fillAll(this.parse(e))}open(e){let s=this.
parse(this.#e.get(e)??"");return s.childNodes.length===1&&I.set(s.firstChild,e),
s}fill(e,s=()=>!0){for(let n of[...e.childNodes]){if(!P(n)||!s(n.data))continue;
let o=this.open(n.data);this.fill(o,s),n.replaceWith(o)}}fillAll(e){this.fill(e);
for(let s=e.firstElementChild;s;s=s.nextElementSibling)s.localName!=="svg"&&this.
fillAll(s);return e}};function ee(t){let[{nodeName:e,dataset:s},n]=[t,t.getAttribute?.("name")];return e===
"svg"?e:`${e}:${s?.key??s?.own??s?.action??n??""}`}function me(t,e,s,n){let o=n.
size?s.whole(e):s.parse(e),i=new Map;for(let r of n){let c=a=>[...a.querySelectorAll(
r.localName)].filter(l=>C(l,a)===C(r,t)),[h,u]=[r,t.contains(r)&&c(o)[c(t).indexOf(
r)]];for(;u&&u!==o;[h,u]=[h.parentNode,u.parentNode])!i.has(u)&&![...i.values()].
includes(h)&&i.set(u,h)}ge(t,o,{fragments:s,held:n,pins:i})}var C=(t,e)=>t===e?"":
C(t.parentNode,e)+ee(t);function ge(t,e,s){let n=new Map([...t.childNodes].map(a=>[
I.get(a),a]));s.fragments.fill(e,a=>!n.has(a));let o=[...e.childNodes],i=a=>P(a)?
n.get(a.data):a,r=o.map(a=>{let l=s.pins.get(a);return l?.parentNode===t?l:void 0}),
c=new Map;for(let a of t.childNodes){if(r.includes(a))continue;let l=ee(a);c.has(
l)?c.get(l).push(a):c.set(l,[a])}let h=o.map((a,l)=>r[l]??c.get(ee(i(a)))?.shift());
for(let a of c.values())a.forEach(l=>l.remove());let u=t.firstChild;o.forEach((a,l)=>{
let[p,w]=[h[l],P(a)?a.data:I.get(a)],m=p&&(w?I.get(p)===w:p.isEqualNode(a));!m&&
P(a)&&(a=s.fragments.open(w).firstChild);let g=p??s.fragments.fillAll(a);g===u||
r[l]?u=g.nextSibling:t.insertBefore(g,u),p&&!m&&tt(p,a,s),I.set(g,w)})}function tt(t,e,s){
if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;return}let o=t.matches(
"input:not([type=file]), textarea, select")&&nt(t,e,s.held.has(t));for(let{name:i}of[
...t.attributes])!e.hasAttribute(i)&&!st(t,i)&&t.removeAttribute(i);for(let{name:i,
value:r}of e.attributes)t.getAttribute(i)!==r&&t.setAttribute(i,r);"own"in t.dataset||
ge(t,e,s);for(let[i,r]of Object.entries(o))t[i]!==r&&(t[i]=r)}var st=(t,e)=>e===
"open"||e==="tabindex"&&t===t.getRootNode().activeElement;function nt(t,e,s){return t.
matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [type=radio]")?
{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.checked}:{value:!s&&
t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}var V="stonehenge:",ot=/^1:(value:)?/;function E(t,e){try{return t()??e}catch{return e}}var we=t=>t.startsWith("2:tab-"),
F=t=>we(t)?sessionStorage:localStorage,te=t=>t.slice(V.length).replace(ot,""),ve=t=>V+
(t.startsWith("2:")?t:`1:value:${t}`),be=t=>E(()=>F(t).getItem(ve(t)),null),Se=t=>E(
()=>JSON.parse(be(`2:${t}`)),null),ye=!1;function ke(){ye||navigator.storage?.persist?.().
catch(()=>{}),ye=!0}var B=class{#e=new Map;constructor(e){this.shelf=e}get isFull(){
return this.#e.size>0}greeting(){let e=["localStorage","sessionStorage"].flatMap(
s=>E(()=>Object.entries(window[s]),[])).filter(([s])=>s.startsWith(V)).map(([s,n])=>[
te(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),shelf:this.shelf}}change(e={}){
let s=Object.entries(e),n=s.every(([,i])=>i===null);for(let[i,r]of s)this.#e.set(
i,r),n&&E(()=>this.#t(i,r));let o=[...this.#e].sort((i,r)=>(i[1]===null)-(r[1]===
null));E(()=>o.forEach(([i,r])=>this.#t(i,r)))}#t(e,s){let n=ve(e);s===null?F(e).
removeItem(n):F(e).setItem(n,s),this.#e.delete(e);let o=new StorageEvent("storag\
e",{key:n,storageArea:F(e)});dispatchEvent(Object.assign(o,{writer:this}))}follow(e,s){
let n=new Set,o,i=()=>{clearTimeout(o),o=null;let c=Object.fromEntries([...n].map(
h=>[h,be(h)]));n.size&&!e.aborted&&s(c),n.clear()},r=({key:c,writer:h})=>{!c?.startsWith(
`${V}2:`)||h===this||we(te(c))||(n.add(te(c)),o??=setTimeout(i,200))};return addEventListener(
"storage",r,{signal:e}),i}};var Ee="textarea, input:not([type=checkbox], [type=radio], [type=file], [name=mo\
ve])",z=class{#e=new Map;#t=new WeakMap;#s=[];constructor(e,s,n){Object.assign(this,
{asks:e,content:s,key:`stonehenge-drafts:${n}`}),this.#s=E(()=>[...JSON.parse(sessionStorage.
getItem(this.key))],[])}edit(e){this.#e.set(e,null),this.#o()}send(e,s){for(let n of e)
this.#e.has(n)&&this.#e.set(n,s),this.#t.set(n,n.value)}held({answers:e}){for(let[
o,i]of this.#e)o.isConnected&&(!i||this.asks.has(i))||(e&&e!==i?.serial&&this.#s.
push(...this.#n([o])),this.#e.delete(o));let s=this.content.getRootNode().activeElement,
n=s?.matches("textarea, input:not([type=checkbox], [type=radio])");return new Set(
[...n?[s]:[],...this.#e.keys()])}clear(e){let s=this.#e.has(e)?this.#t.get(e)??"":
e.value;e.value.startsWith(s)&&e.setRangeText("",0,s.length),this.#t.delete(e)}retype(){
for(let[e,s]of this.#s.splice(0)){let o=[...this.content.querySelectorAll(Ee)].find(
i=>C(i,this.content)===e);o&&(o.value=s,o.dispatchEvent(new Event("input",{bubbles:!0})))}
this.#o()}#n(e){return e.filter(n=>this.content.contains(n)&&n.matches(Ee)).map(
n=>[C(n,this.content),n.value])}#o(){let e=[...this.#s,...this.#n([...this.#e.keys()])];
E(()=>sessionStorage.setItem(this.key,JSON.stringify(e)))}};function xe(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),o=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),i=s.closest(".sh-drawer, .sh-panels"),r=c=>getComputedStyle(c).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||i&&!o)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(r)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var it=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function Oe(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,o=>o.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function Ne(t,e){let s=t.
getRootNode(),n=t.contains(s.activeElement)?s.activeElement:null,o=n?.matches(":\
focus-visible");if(e(),!n)return;let i=n.matches(".sh-choices, .sh-body");if(n===
s.activeElement&&!n.disabled&&!i)return;let r=it.map(c=>t.querySelector(c)).find(
Boolean);r.matches(".sh-body")&&(r.tabIndex=-1),r.focus({preventScroll:!o})}var Ae="[data-hides]:enabled";function Te(t){return t.addEventListener("click",({
target:e})=>{e.closest(Ae)&&t.classList.add("sh-hiding")}),e=>{let s=t.querySelector(
Ae);s?e.isAnswer&&t.matches(".sh-hiding")&&s.click():t.classList.remove("sh-hidi\
ng")}}function Le(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function Ie(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0});let o=Object.assign(document.createElement(
"p"),{className:"sh-toast",role:"alert"});o.textContent=n?"Copied.":`It could no\
t be copied: ${t}`,e.closest(".sh-page").append(o),setTimeout(()=>o.remove(),n?2e3:
10*2e3)}async function at({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function ct({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var Ce=new WeakSet;function G(t,e){if(!Ce.
has(t)){if(Ce.add(t),t.kind==="download")return at(t);if(t.kind==="print")return ct(
t);e.change(t.changes)}}var Me=({type:t,value:e,checked:s})=>t==="checkbox"&&!s?"":e;function rt(t){if(!t)
return{};let e={};for(let s of t.elements){let{name:n,type:o,checked:i}=s;!n||o===
"file"||o==="radio"&&!i||(e[n]=Me(s))}return e}var lt=150,dt=40;function De(t,{ask:e,
drafts:s,warn:n,switchTheme:o}){let i,r;function c(){let a=r;clearTimeout(i),i=r=
null;let l=a?.closest("[data-change]");l&&h(a,l.dataset.change,l===a?Me(a):"")}function h(a,l,p="",w){
c();let m=a.closest("form"),g=a.closest("[data-at]")?.dataset.at??"",v={type:"ac\
t",action:l,value:p,at:g,form:rt(m)};s.send(m?.elements??[a],v),e(v,w)}function u(a){
a.preventDefault();let l=a.target.closest("form");l.dataset.submit&&l.reportValidity()&&
h(l,l.dataset.submit)}t.addEventListener("click",a=>{let l=a.target.closest("but\
ton, a[href^='#']");if(!l)return;if(l.matches("a")){a.preventDefault(),a.stopPropagation(),
c(),e({type:"go",route:l.getAttribute("href").slice(1)});return}if(a.detail===2&&
!("repeat"in l.dataset))return a.preventDefault();if(l.matches("form [type=submi\
t]"))return u(a);l.dataset.speak&&Le(l.dataset.speak),l.dataset.copy&&Ie(l.dataset.
copy,l);let{download:p,url:w}=l.dataset;p&&G({kind:"download",name:p,url:w});let{
move:m,pick:g,action:v,value:S}=l.dataset,x=m??l.dataset.try;x!==void 0?h(l,"mov\
e",x):g!==void 0?h(l,"pick",g):v?h(l,v,S):"themeSwitch"in l.dataset&&o()}),t.addEventListener(
"submit",u),t.addEventListener("keydown",a=>{let l=a.target.matches("form input:\
not([type=file])");a.key==="Enter"&&l&&!a.isComposing&&u(a),a.key==="Escape"&&t.
querySelector("[data-escape]")?.click();let p=a.target.matches(":is(button, a):n\
ot([data-repeat])");a.key==="Enter"&&a.repeat&&p&&a.preventDefault()}),t.addEventListener(
"input",({target:a})=>{if(a.type!=="file"){if(r!==a&&c(),s.edit(a),r=a,a.matches(
"select, [type=checkbox], [type=radio]"))return c();if(a.type==="range")return void(i??=
setTimeout(c,dt));clearTimeout(i),i=setTimeout(c,lt)}}),t.addEventListener("chan\
ge",async({target:a})=>{let l=a.dataset.upload&&a.files[0];l&&(l.size>Number(a.dataset.
limit)?n(a.dataset.tooLarge):h(a,a.dataset.upload,l.name,await l.arrayBuffer()),
a.value="")})}var O=(t,e=0)=>[t,e,.09],J=(...t)=>t.map((e,s)=>[e,s*.13,.7]),ht={move:[O(220,.25)],
pop:[O(330)],drop:[O(196,.2)],flip:[O(520)],roll:[O(420),O(360,.08),O(300,.19)],
leave:[O(260)],on:J(523),right:J(523,784),wrong:[[147,0,.22]],over:J(392,330,262),
won:J(392,523,659,784,1047)},ut=.07,M;function ft(t){if(navigator.userActivation?.
hasBeenActive!==!1){M??=new AudioContext,M.resume();for(let[e,s,n]of t){let o=M.
currentTime+s,i=new OscillatorNode(M,{type:"triangle",frequency:e}),r=new GainNode(
M,{gain:0});r.gain.setValueAtTime(0,o).linearRampToValueAtTime(ut,o+.008),r.gain.
exponentialRampToValueAtTime(1e-4,o+n),i.connect(r).connect(M.destination),i.start(
o),i.stop(o+n)}}}var K=class{follow(e,s){let[n,o]=[this.cue,e?.dataset.sound],i=e===
this.table;if(Object.assign(this,{table:e,cue:o}),o===void 0||!i)return;let c=ht[(n===
void 0?"on":o!==n&&o)||s[0]?.effect];c&&ft(c)}};var Y=720,pt=1590,Re=30,mt=t=>`${100*t/Y}%`,gt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Pe(t,[e,s],[n,o]){t.className="sh\
-ghost";let i={left:e-n/2,top:s-o/2,width:n,height:o};for(let[r,c]of Object.entries(
i))t.style[r]=mt(c);return t}var H=class{constructor(e){this.layers=e,this.sound=
new K,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
pt,Re*Math.round(e*devicePixelRatio/Re));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/Y,0,0,s/Y,0,0);return!0}animate(e,s){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let n=Math.max(...e.map(({path:r})=>r.length)),
o={duration:Math.min(620,300+12*n),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:r,size:c,effect:h,path:u}of e){
let a=u.at(-1);h!=="leave"&&i.prepend(Pe(this.background(a,c),a,c));let l=Pe(document.
createElement("div"),a,c);l.append(s(r)),i.append(l);let p=g=>g.map((v,S)=>`${100*
(v-a[S])/c[S]}%`),w=[u[0],...u.slice(u.length>1)].map(g=>p(g).join(" ")),m=l.animate(
{translate:w,...gt[h]},{...o,fill:"both"});m.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(m)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,o]){let i=this.pixels/Y,r=document.createElement("canvas");Object.assign(
r,{width:n*i,height:o*i});let c=[(n/2-e)*i,(o/2-s)*i];return r.getContext("2d").
drawImage(this.layers.elements[0],...c),r}};var yt=5e3,$e=E(()=>!localStorage,!0),se=$e?"This browser lets nothing be saved \
here. Download your work to keep it.":"This browser will not save more. Delete s\
ome saved games, or download your work.",je=()=>location.href.split("#")[0],_e=()=>`${new Date().
toDateString()} ${new Date().getTimezoneOffset()}`,ne=t=>t.replace(/\?rules$/,""),
oe=()=>{try{return decodeURIComponent(location.hash.slice(1))}catch{return location.
hash.slice(1)}};function Ue(t,e,s){let{store:n,ownsAddress:o}=e,[i,r]=[document.
createElement("div"),document.createElement("div")],[c,h]=[new q,new H(e.layers)];
i.className=`sh-page tex2jax_ignore mathjax_ignore ${o?"sh-whole":"sh-cell"}`,i.
append(c.element,r),t.append(i);let u=new W,a=new U(i,n.shelf),[l,p]=[pe(i,r),Te(
i)],w=new z(a,r,n.shelf),m=null,g={},v,S;function x(d,f){let b={now:Date.now(),minutesEast:-new Date().
getTimezoneOffset()};v=_e(),e.send(Object.assign(d,b,{isFull:n.isFull}),f)}function D(d,f){
He(),a.add(d),d.type!=="hello"&&c.text!==se&&c.show(""),d.type==="act"&&o&&ke(),
x(d,f)}function $(d=o?oe():null){let f={...n.greeting(),...e.facts,isRepeat:"rea\
dy"in i.dataset};D(S={type:"hello",route:d,address:je(),...f})}function Be(d,f=[]){
a.forget(),$(d);for(let[b,k]of f)D(b,k)}function R(){let d=i.querySelector(".sh-\
theme")&&Se("theme"),f=e.isDark()??matchMedia("(prefers-color-scheme: dark)").matches,
b=["dark","light"].includes(d)?d:f?"dark":"light";i.dataset.theme!==b&&(i.dataset.
theme=b)}let X={focus:({selector:d})=>r.querySelector(d)?.focus({preventScroll:!0}),
clear:({selector:d})=>r.querySelectorAll(d).forEach(f=>w.clear(f)),wipe:({selector:d})=>r.
querySelectorAll(d).forEach(f=>f.value=""),reveal:({selector:d,block:f="center"})=>r.
querySelector(d)?.scrollIntoView({block:f}),top:()=>i.getBoundingClientRect().top<
0&&i.scrollIntoView()},ze={label:"Saved games",use:()=>D({type:"go",route:"saved"})};
function Ge(d,f){let b=r.getRootNode().activeElement;Ne(r,()=>{me(r,d.html,u,f);
let k=r.querySelector("[data-own=canvases]");k&&h.element.parentNode!==k&&k.replaceChildren(
h.element),h.animate(d.motions,T=>u.whole(T)),p(d)}),l(d,b)}function Je(d){d.isAnswer&&
a.settle(d);let[f,b]=[u.take(d),w.held(d)];f?Ge(d,b):a.has(S)||$();let k=!d.isPreview&&
a.takeWarning();k&&c.show(k,{label:"OK",use:()=>c.show("")});let T=n.isFull;for(let N of d.
requests)N.kind in X?X[N.kind](N):G(N,n);if(T&&n.change(),n.isFull&&!c.text?c.show(
se,o&&!$e&&ze):!n.isFull&&c.text===se&&c.show(""),n.isFull!==T&&x({type:"stored"}),
!f)return;let L=!d.isPreview&&!("ready"in i.dataset);L&&R(),o&&Ke(d,L),!L&&m!==null&&
ne(d.route)!==ne(m)&&X.top(),m=d.route,d.isPreview||w.retype(),L&&(i.dataset.ready=
"")}function Ke({route:d,title:f,answers:b},k){if(document.title!==f&&(document.
title=f),d===oe()||a.has(g))return;let T=k||m===null||b&&b===g.serial,L=d!==m&&d===
ne(m??""),N=T||L?"replaceState":d!==m&&"pushState";N&&history[N](null,"",`${je()}\
#${d}`)}function le(){document.hidden||(r.querySelector("[data-pulse]")&&e.send(
{type:"pulse"}),v&&v!==_e()&&x({type:"stored"}))}Oe(i,s),xe(i),De(i,{ask:D,drafts:w,
warn:d=>c.show(d),switchTheme(){let d=i.dataset.theme==="dark"?"light":"dark",f={
"2:theme":JSON.stringify(d)};n.change(f),R(),x({type:"stored",changes:f})}});let Ye=()=>D(
g={type:"go",route:oe()});o&&addEventListener("hashchange",Ye,{signal:s}),document.
addEventListener("visibilitychange",le,{signal:s});let He=n.follow(s,d=>{R(),x({
type:"stored",changes:d})}),Qe=setInterval(le,yt),de=new ResizeObserver(()=>h.fit(
h.element.clientWidth)&&$());return de.observe(h.element),s.addEventListener("ab\
ort",()=>(clearInterval(Qe),de.disconnect())),R(),h.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:i,banner:c,store:n,hello:$,startAfresh:Be,show:Je,
paintTheme:R}}function qe(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let o of e)o.width=o.height=n;return s},paint(n){for(let[o,i]of n){let r=s[o];
for(let[c,h]of i)c==="set"?r[h[0]]=h[1]:r[c](...h)}}}}var Q=1e4,wt=5e3,vt=4e3,bt="The connection is lost. Your game is saved, as far a\
s you see it here.",St="The server is not answering.";history.replaceState(null,
"",location.pathname+location.hash);document.getElementById("unable").remove();var We=qe(),
kt={baseUrl:new URL("..",location).pathname},Et={send:xt,layers:We,facts:kt,store:new B(
"app"),ownsAddress:!0,isDark(){}},A=Ue(document.body,Et,new AbortController().signal),
y,ie,ae=0,j="";function ce(){let t=new URL(`socket?version=${document.body.dataset.
version}`,location);y=new WebSocket(t.href.replace("http","ws")),y.onopen=()=>A.
hello(),y.onmessage=({data:e})=>Ot(JSON.parse(e)),y.onclose=({code:e})=>e===vt?location.
reload():Fe(),_(Q,re)}function _(t,e){clearTimeout(ie),ie=e&&setTimeout(e,t)}function xt(t,e){
if(y?.readyState!==WebSocket.OPEN)return A.banner.show(j);let s=JSON.stringify(t);
y.send(e?new Blob([s,`
`,e]):s),t.serial&&!ie&&_(Q,re)}function Ot(t){_(),A.banner.text===j&&A.banner.show(
""),[ae,j]=[0,""],We.paint(t.paint),A.show(t)}function re(){y.bufferedAmount&&y.
bufferedAmount!==y.waiting?(y.waiting=y.bufferedAmount,_(Q,re)):Fe()}async function Fe(){
y.onopen=y.onmessage=y.onclose=null,y.close(),y=null,_(Math.min(wt,500*2**ae++)*
(.5+Math.random()/2),ce);let t=o=>A.banner.show(j=`${o} This page keeps trying.`),
e="ready"in A.root.dataset?bt:St;j||t(e);let s=fetch(`health?origin=${location.origin}`).
then(o=>o.json()),{refusal:n}=await s.catch(()=>({}));ae&&t(n||e)}setInterval(()=>y?.
readyState===WebSocket.OPEN&&y.send(""),Q);var Ve=()=>y||document.hidden||ce();addEventListener(
"online",Ve);document.addEventListener("visibilitychange",Ve);ce();})();
