/* Written from widgets/web by `make bundles`. */
(()=>{var et="Your last move may not have reached the game. If it is missing, play it \
again.",tt=["pick","hide"],st="What you did last may not have been saved. If it \
is missing, do it again.";function re(t){let e=t.filter(({type:s,action:n})=>s===
"act"&&!tt.includes(n));return e.some(({action:s})=>s==="move"||s==="typed")?et:
e.length?st:""}var j=class{#e=[];#s=0;#t="";constructor(e,s){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${s}`});try{this.#t=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#s,this.#e.
push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){let n=s?1:
this.#e.findIndex(({serial:o})=>o===e)+1;this.#t||=re(this.#e.splice(0,n).slice(
0,-1)),this.#n()}takeWarning(){let e=this.#t;return this.#t="",e&&this.#n(),e}#n(){
this.root.dataset.unanswered=this.#e.length;let e=this.#t||re(this.#e);try{e?sessionStorage.
setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var P=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var ce="[data-secrets] [data-move], [data-deliberate] button";var le=(t,e)=>Object.assign(document.createElement(t),e);function de(t,e){let s,
n,o;function i(r,{x:l,y:u}){let c=r.getAttribute("aria-label")||r.title||r.textContent,
d=le("button",{type:"button",className:"sh-primary",textContent:c});r.dataset.move&&
(d.dataset.move=r.dataset.move),d.onclick=v=>{v.stopPropagation(),r.focus({preventScroll:!0}),
r.click()},o=le("div",{className:"sh-again"}),o.setAttribute("role","alert"),o.append(
"Did you mean this?",d),t.prepend(o);let[m,{width:g,height:p}]=[t,o].map(v=>v.getBoundingClientRect()),
y=u-48-p>Math.max(0,m.top),w=Math.max(0,Math.min(l-m.left-g/2,m.width-g));o.style.
left=`${w}px`,o.style.top=`${(y?u-48-p:u+48)-m.top}px`}t.addEventListener("point\
erup",({x:r,y:l})=>{n=s&&Math.hypot(r-s.x,l-s.y)<=32,s={x:r,y:l}});function a(r){
if(o?.contains(r.target))return;o?.remove();let l=r.target.closest(ce),u=r.detail>
0;!l||!u||!n||(r.stopPropagation(),i(l,s))}return t.addEventListener("click",a,{
capture:!0}),(r,l)=>{o?.remove();let u=e.getRootNode().activeElement;if(!(r.isAnswer||
u!==l)||!e.contains(u)||!u.matches(ce))return;let d=u.closest("[data-deliberate]")??
e.querySelector(".sh-choices");d.tabIndex=-1,d.focus({preventScroll:!0})}}function Q({nodeName:t,dataset:e,name:s}){return t==="svg"?t:`${t}:${e?.key??e?.
own??e?.action??s??""}`}var he=new WeakMap;function X(t,e,s){let n=new Map;for(let o of s){
let i=l=>[...l.querySelectorAll(o.localName)].filter(u=>A(u,l)===A(o,t)),[a,r]=[
o,t.contains(o)&&i(e)[i(t).indexOf(o)]];for(;r&&r!==e;[a,r]=[a.parentNode,r.parentNode])
!n.has(r)&&![...n.values()].includes(a)&&n.set(r,a)}pe(t,e,{held:s,pins:n})}var ue=new WeakMap;
function fe(t,e){for(let s of t.querySelectorAll("svg[data-own]")){if(s.firstChild&&
ue.get(s)===s.dataset.own)continue;ue.set(s,s.dataset.own);let n=s.cloneNode();n.
innerHTML=e[s.dataset.own]??"",X(s,n,new Set)}}var A=(t,e)=>t===e?"":A(t.parentNode,
e)+Q(t);function pe(t,e,s){let n=[...e.childNodes],o=n.map(l=>{let u=s.pins.get(
l);return u?.parentNode===t?u:void 0}),i=new Map;for(let l of t.childNodes){if(o.
includes(l))continue;let u=Q(l);i.has(u)?i.get(u).push(l):i.set(u,[l])}let a=n.map(
(l,u)=>o[u]??i.get(Q(l))?.shift());for(let l of i.values())l.forEach(u=>u.remove());
let r=t.firstChild;n.forEach((l,u)=>{let c=a[u],d=c??l.cloneNode(!0);d===r||o[u]?
r=d.nextSibling:t.insertBefore(d,r),c&&!he.get(c)?.isEqualNode(l)&&nt(c,l,s),he.
set(d,l)})}function nt(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;
return}let o=t.matches("input:not([type=file]), textarea, select")&&it(t,e,s.held.
has(t));for(let{name:i}of[...t.attributes])!e.hasAttribute(i)&&!ot(t,i)&&t.removeAttribute(
i);for(let{name:i,value:a}of e.attributes)t.getAttribute(i)!==a&&t.setAttribute(
i,a);"own"in t.dataset||pe(t,e,s);for(let[i,a]of Object.entries(o))t[i]!==a&&(t[i]=
a)}var ot=(t,e)=>e==="open"||e==="tabindex"&&t===t.getRootNode().activeElement;function it(t,e,s){
return t.matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.
checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}var I="stonehenge:",at=/^1:(value:)?/;function E(t,e){try{return t()??e}catch{return e}}var ge=t=>t.startsWith("2:tab-"),
_=t=>ge(t)?sessionStorage:localStorage,Z=t=>t.slice(I.length).replace(at,""),we=t=>E(
()=>_(t).getItem(I+t),null),$=t=>E(()=>JSON.parse(we(`2:${t}`)),null),me=!1;function ye(){
me||navigator.storage?.persist?.().catch(()=>{}),me=!0}var q=class{#e=new Map;constructor(e){
this.shelf=e}get isFull(){return this.#e.size>0}greeting(){let e=["localStorage",
"sessionStorage"].flatMap(s=>E(()=>Object.entries(window[s]),[])).filter(([s])=>s.
startsWith(I)).map(([s,n])=>[Z(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),
shelf:this.shelf}}change(e={}){let s=Object.entries(e),n=s.every(([,i])=>i===null);
for(let[i,a]of s)this.#e.set(i,a),n&&E(()=>this.#s(i,a));let o=[...this.#e].sort(
(i,a)=>(i[1]===null)-(a[1]===null));E(()=>o.forEach(([i,a])=>this.#s(i,a)))}#s(e,s){
let n=I+e;s===null?_(e).removeItem(n):_(e).setItem(n,s),this.#e.delete(e);let o=new StorageEvent(
"storage",{key:n,storageArea:_(e)});dispatchEvent(Object.assign(o,{writer:this}))}follow(e,s){
let n=new Set,o,i=()=>{clearTimeout(o),o=null;let r=Object.fromEntries([...n].map(
l=>[l,we(l)]));n.size&&!e.aborted&&s(r),n.clear()},a=({key:r,writer:l})=>{!r?.startsWith(
`${I}2:`)||l===this||ge(Z(r))||(n.add(Z(r)),o??=setTimeout(i,200))};return addEventListener(
"storage",a,{signal:e}),i}};var ve="textarea, input:not([type=checkbox], [type=radio], [type=file], [name=mo\
ve])",B=class{#e=new Map;#s=new WeakMap;#t=[];constructor(e,s,n){Object.assign(this,
{asks:e,content:s,key:`stonehenge-drafts:${n}`}),this.#t=E(()=>[...JSON.parse(sessionStorage.
getItem(this.key))],[])}edit(e){this.#e.set(e,null),this.#o()}send(e,s){for(let n of e)
this.#e.has(n)&&this.#e.set(n,s),this.#s.set(n,n.value)}held({answers:e}){for(let[
o,i]of this.#e)o.isConnected&&(!i||this.asks.has(i))||(e&&e!==i?.serial&&this.#t.
push(...this.#n([o])),this.#e.delete(o));let s=this.content.getRootNode().activeElement,
n=s?.matches("textarea, input:not([type=checkbox], [type=radio])");return new Set(
[...n?[s]:[],...this.#e.keys()])}clear(e){let s=this.#e.has(e)?this.#s.get(e)??"":
e.value;e.value.startsWith(s)&&e.setRangeText("",0,s.length),this.#s.delete(e)}retype(){
for(let[e,s]of this.#t.splice(0)){let o=[...this.content.querySelectorAll(ve)].find(
i=>A(i,this.content)===e);o&&(o.value=s,o.dispatchEvent(new Event("input",{bubbles:!0})))}
this.#o()}#n(e){return e.filter(n=>this.content.contains(n)&&n.matches(ve)).map(
n=>[A(n,this.content),n.value])}#o(){let e=[...this.#t,...this.#n([...this.#e.keys()])];
E(()=>sessionStorage.setItem(this.key,JSON.stringify(e)))}};function ke(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),o=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),i=s.closest(".sh-drawer, .sh-panels"),a=r=>getComputedStyle(r).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||i&&!o)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(a)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var rt=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function be(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,o=>o.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function Se(t,e){let s=t.
getRootNode(),n=t.contains(s.activeElement)?s.activeElement:null,o=n?.matches(":\
focus-visible");if(e(),!n)return;let i=n.matches(".sh-choices, .sh-body");if(n===
s.activeElement&&!n.disabled&&!i)return;let a=rt.map(r=>t.querySelector(r)).find(
Boolean);a.matches(".sh-body")&&(a.tabIndex=-1),a.focus({preventScroll:!o})}var Ee="[data-hides]:enabled";function xe(t){return t.addEventListener("click",({
target:e})=>{e.closest(Ee)&&t.classList.add("sh-hiding")}),e=>{let s=t.querySelector(
Ee);s?e.isAnswer&&t.matches(".sh-hiding")&&s.click():t.classList.remove("sh-hidi\
ng")}}function Oe(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function Te(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0});let o=Object.assign(document.createElement(
"p"),{className:"sh-toast",role:"alert"});o.textContent=n?"Copied.":`It could no\
t be copied: ${t}`,e.closest(".sh-page").append(o),setTimeout(()=>o.remove(),n?2e3:
10*2e3)}async function ct({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function lt({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var Ae=new WeakSet;function V(t,e){if(!Ae.
has(t)){if(Ae.add(t),t.kind==="download")return ct(t);if(t.kind==="print")return lt(
t);e.change(t.changes)}}var Re=({type:t,value:e,checked:s})=>t==="checkbox"&&!s?"":e;function dt(t){if(!t)
return{};let e={};for(let s of t.elements){let{name:n,type:o,checked:i}=s;!n||o===
"file"||o==="radio"&&!i||(e[n]=Re(s))}return e}var ht=150,ut=40;function Le(t,{ask:e,
drafts:s,warn:n,switchTheme:o}){let i,a;function r(){let c=a;clearTimeout(i),i=a=
null;let d=c?.closest("[data-change]");d&&l(c,d.dataset.change,d===c?Re(c):"")}function l(c,d,m="",g){
r();let p=c.closest("form"),y=c.closest("[data-at]")?.dataset.at??"",w={type:"ac\
t",action:d,value:m,at:y,form:dt(p)};s.send(p?.elements??[c],w),e(w,g)}function u(c){
c.preventDefault();let d=c.target.closest("form");d.dataset.submit&&d.reportValidity()&&
l(d,d.dataset.submit)}t.addEventListener("click",c=>{let d=c.target.closest("but\
ton, a[href^='#']");if(!d)return;if(d.matches("a")){c.preventDefault(),c.stopPropagation(),
r(),e({type:"go",route:d.getAttribute("href").slice(1)});return}if(c.detail===2&&
!("repeat"in d.dataset))return c.preventDefault();if(d.matches("form [type=submi\
t]"))return u(c);d.dataset.speak&&Oe(d.dataset.speak),d.dataset.copy&&Te(d.dataset.
copy,d);let{download:m,url:g}=d.dataset;m&&V({kind:"download",name:m,url:g});let{
move:p,pick:y,action:w,value:v}=d.dataset,S=p??d.dataset.try;S!==void 0?l(d,"mov\
e",S):y!==void 0?l(d,"pick",y):w?l(d,w,v):"themeSwitch"in d.dataset&&o()}),t.addEventListener(
"submit",u),t.addEventListener("keydown",c=>{let d=c.target.matches("form input:\
not([type=file])");c.key==="Enter"&&d&&!c.isComposing&&u(c),c.key==="Escape"&&t.
querySelector("[data-escape]")?.click();let m=c.target.matches(":is(button, a):n\
ot([data-repeat])");c.key==="Enter"&&c.repeat&&m&&c.preventDefault()}),t.addEventListener(
"input",({target:c})=>{if(c.type!=="file"){if(a!==c&&r(),s.edit(c),a=c,c.matches(
"select, [type=checkbox], [type=radio]"))return r();if(c.type==="range")return void(i??=
setTimeout(r,ut));clearTimeout(i),i=setTimeout(r,ht)}}),t.addEventListener("chan\
ge",async({target:c})=>{let d=c.dataset.upload&&c.files[0];d&&(d.size>Number(c.dataset.
limit)?n(c.dataset.tooLarge):l(c,c.dataset.upload,d.name,await d.arrayBuffer()),
c.value="")})}var x=(t,e=0)=>[t,e,.09],W=(...t)=>t.map((e,s)=>[e,s*.13,.7]),ft={move:[x(220,.25)],
pop:[x(330)],drop:[x(196,.2)],flip:[x(520)],roll:[x(420),x(360,.08),x(300,.19)],
leave:[x(260)],on:W(523),right:W(523,784),wrong:[[147,0,.22]],over:W(392,330,262),
won:W(392,523,659,784,1047)},pt=.07,R;function mt(t){if(navigator.userActivation?.
hasBeenActive!==!1){R??=new AudioContext,R.resume();for(let[e,s,n]of t){let o=R.
currentTime+s,i=new OscillatorNode(R,{type:"triangle",frequency:e}),a=new GainNode(
R,{gain:0});a.gain.setValueAtTime(0,o).linearRampToValueAtTime(pt,o+.008),a.gain.
exponentialRampToValueAtTime(1e-4,o+n),i.connect(a).connect(R.destination),i.start(
o),i.stop(o+n)}}}var F=class{follow(e,s){let[n,o]=[this.cue,e?.dataset.sound],i=e===
this.table;if(Object.assign(this,{table:e,cue:o}),o===void 0||!i)return;let r=ft[(n===
void 0?"on":o!==n&&o)||s[0]?.effect];r&&mt(r)}};var U=720,gt=1590,Ne=30,wt=t=>`${100*t/U}%`,yt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Ie(t,[e,s],[n,o]){t.className="sh\
-ghost";let i={left:e-n/2,top:s-o/2,width:n,height:o};for(let[a,r]of Object.entries(
i))t.style[a]=wt(r);return t}var z=class{constructor(e){this.layers=e,this.sound=
new F,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
gt,Ne*Math.round(e*devicePixelRatio/Ne));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/U,0,0,s/U,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let s=Math.max(...e.map(({path:i})=>i.length)),
n={duration:Math.min(620,300+12*s),easing:"ease-in-out"},o=document.createElement(
"div");this.land(),this.ghosts.append(o);for(let{svg:i,size:a,effect:r,path:l}of e){
let u=l.at(-1);r!=="leave"&&o.prepend(Ie(this.background(u,a),u,a));let c=Ie(document.
createElement("div"),u,a);c.innerHTML=i,o.append(c);let d=p=>p.map((y,w)=>`${100*
(y-u[w])/a[w]}%`),m=[l[0],...l.slice(l.length>1)].map(p=>d(p).join(" ")),g=c.animate(
{translate:m,...yt[r]},{...n,fill:"both"});g.onfinish=()=>o.isConnected&&this.land(),
this.flights.push(g)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,o]){let i=this.pixels/U,a=document.createElement("canvas");Object.assign(
a,{width:n*i,height:o*i});let r=[(n/2-e)*i,(o/2-s)*i];return a.getContext("2d").
drawImage(this.layers.elements[0],...r),a}};var vt=5e3,ee="This browser will not save more. Delete some saved games, or down\
load your work.",Me=()=>location.href.split("#")[0],Ce=()=>`${new Date().toDateString()}\
 ${new Date().getTimezoneOffset()}`,te=t=>t.replace(/\?rules$/,""),M=()=>{try{return decodeURIComponent(
location.hash.slice(1))}catch{return location.hash.slice(1)}};function De(t,e,s){
let{store:n,ownsAddress:o}=e,[i,a]=[document.createElement("div"),document.createElement(
"div")],[r,l]=[new P,new z(e.layers)];i.className=`sh-page tex2jax_ignore mathja\
x_ignore ${o?"sh-whole":"sh-cell"}`,i.append(r.element,a),t.append(i);let u={},c=new j(
i,n.shelf),[d,m]=[de(i,a),xe(i)],g=new B(c,a,n.shelf),p=null,y={},w;function v(h,f){
let k={now:Date.now(),minutesEast:-new Date().getTimezoneOffset()};w=Ce(),e.send(
Object.assign(h,k,{isFull:n.isFull}),f)}function S(h,f){Xe(),c.add(h),h.type!=="\
hello"&&r.text!==ee&&r.show(""),h.type==="act"&&o&&ye(),v(h,f)}function K(h=o?M():
null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in i.dataset};S({type:"h\
ello",route:h,address:Me(),...f})}function He(h,f=[]){c.forget(),K(h);for(let[k,
O]of f)S(k,O)}function N(){let h=i.querySelector(".sh-theme")&&$("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,k=["dark","light"].includes(h)?
h:f?"dark":"light";i.dataset.theme!==k&&(i.dataset.theme=k)}let Y={focus:({selector:h})=>a.
querySelector(h)?.focus({preventScroll:!0}),clear:({selector:h})=>a.querySelectorAll(
h).forEach(f=>g.clear(f)),wipe:({selector:h})=>a.querySelectorAll(h).forEach(f=>f.
value=""),reveal:({selector:h,block:f="center"})=>a.querySelector(h)?.scrollIntoView(
{block:f}),top:()=>i.getBoundingClientRect().top<0&&i.scrollIntoView()},Je={label:"\
Saved games",use:()=>S({type:"go",route:"saved"})};function Ke(h){let f=Object.assign(
document.createElement("template"),{innerHTML:h.html}),k=a.getRootNode().activeElement;
h.isAnswer&&c.settle(h),Se(a,()=>{X(a,f.content,g.held(h));let b=a.querySelector(
"[data-own=canvases]");b&&l.element.parentNode!==b&&b.replaceChildren(l.element),
l.animate(h.motions),Object.assign(u,h.icons),fe(a,u),m(h)}),d(h,k);let O=!h.isPreview&&
c.takeWarning();O&&r.show(O,{label:"OK",use:()=>r.show("")});let D=n.isFull;for(let b of h.
requests)b.kind in Y?Y[b.kind](b):V(b,n);D&&n.change(),n.isFull&&!O?r.show(ee,o&&
Je):r.text===ee&&r.show(""),n.isFull!==D&&v({type:"stored"});let T=!h.isPreview&&
!("ready"in i.dataset);T&&N(),o&&Ye(h,T),!T&&p!==null&&te(h.route)!==te(p)&&Y.top(),
p=h.route,h.isPreview||g.retype(),T&&(i.dataset.ready="")}function Ye({route:h,title:f,
answers:k},O){if(document.title!==f&&(document.title=f),h===M()||c.has(y))return;
let D=O||p===null||k&&k===y.serial,T=h!==p&&h===te(p??""),b=D||T?"replaceState":
h!==p&&"pushState";b&&history[b](null,"",`${Me()}#${h}`)}function ie(){document.
hidden||(a.querySelector("[data-pulse]")&&e.send({type:"pulse"}),w&&w!==Ce()&&v(
{type:"stored"}))}be(i,s),ke(i),Le(i,{ask:S,drafts:g,warn:h=>r.show(h),switchTheme(){
let h=i.dataset.theme==="dark"?"light":"dark",f={"2:theme":JSON.stringify(h)};n.
change(f),N(),v({type:"stored",changes:f})}});let Qe=()=>S(y={type:"go",route:M()});
o&&addEventListener("hashchange",Qe,{signal:s}),document.addEventListener("visib\
ilitychange",ie,{signal:s});let Xe=n.follow(s,h=>{N(),v({type:"stored",changes:h})}),
Ze=setInterval(ie,vt),ae=new ResizeObserver(()=>l.fit(l.element.clientWidth)&&K());
return ae.observe(l.element),s.addEventListener("abort",()=>(clearInterval(Ze),ae.
disconnect())),N(),l.fit(Math.min(t.clientWidth||innerWidth,innerHeight-70)),{root:i,
banner:r,store:n,hello:K,startAfresh:He,show:Ke,paintTheme:N}}function je(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){
for(let o of e)o.width=o.height=n;return s},paint(n){for(let[o,i]of n){let a=s[o];
for(let[r,l]of i)r==="set"?a[l[0]]=l[1]:a[r](...l)}}}}var G=document.querySelector("link[rel=manifest]")&&navigator.serviceWorker;function Pe(){
G?.register("offline.js",{updateViaCache:"none"}).catch(()=>{})}async function _e(t){
let e=G?.controller&&(await G.getRegistration())?.waiting;if(!e||!t())return;let s=!0;
G.addEventListener("controllerchange",()=>(s||t())&&location.reload()),e.postMessage(
"take over"),await new Promise(n=>setTimeout(n,1500)),s=!1}async function qe(t,e=()=>{}){let s=await fetch(t);if(!s.ok)throw new Error(`A d\
ownload failed (${s.status}).`);let n=new TransformStream({transform:(i,a)=>(e(i.
length),a.enqueue(i))}),o=s.body.pipeThrough(n).pipeThrough(new DecompressionStream(
"gzip"));return new Response(o,{headers:{"Content-Type":"application/wasm"}})}var H=class{constructor(e,s){Object.assign(this,{settings:e,on:s,isReady:!1,restarts:0,
patience:8}),this.start(),setInterval(()=>this.beat(),1e3)}start(){this.isReady=
this.isFetching=!1,this.silentBeats=0,this.on.progress(0,"Getting ready\u2026"),
this.worker=new Worker(this.settings.parts.worker,{type:"module"}),this.worker.onerror=
({message:e})=>this.lost(e??"Its worker could not be loaded."),this.worker.onmessage=
({data:e})=>this.hear(e),this.worker.postMessage({settings:this.settings})}send(e,s){
this.worker.postMessage({message:e,file:s})}hear({frame:e,share:s,isReady:n,isFetching:o,
failure:i}){this.silentBeats=0,e?(this.restarts=0,this.on.frame(JSON.parse(e))):
i?this.lost(i):s?this.on.progress(s,"Getting ready\u2026"):o!==void 0?(this.isFetching=
o,this.on.progress(null,o&&"Getting one more part ready\u2026")):n&&!this.isReady&&
(this.isReady=!0,this.on.progress(null,!1),this.on.ready(),this.hasRun=!0)}beat(){
!this.isReady||document.hidden||(this.silentBeats++||this.worker.postMessage({}),
!(this.silentBeats<=this.patience*(this.isFetching?15:1))&&(this.patience*=2,this.
lost("It stopped answering.")))}lost(e){this.worker.terminate(),this.isReady=!1;
let s="snapshot"in this.settings.parts;if(delete this.settings.parts.snapshot,s||
this.hasRun&&this.restarts++<3)return this.start();this.on.progress(null,!1),this.
on.failure(e)}};var kt="The browser stopped the game, so it was started again from its last save\
.",bt={label:"Try again",use:()=>location.reload()},$e=t=>JSON.parse(document.getElementById(
t).textContent),Be=document.getElementById("unable"),Ve=Object.assign(document.createElement(
"label"),{className:"sh-starting"}),We=je(),Fe={},St={send:Ot,layers:We,facts:Fe,
store:new q("app"),ownsAddress:!0,isDark(){}},L=De(document.body,St,new AbortController().
signal),Et=new Promise(t=>addEventListener("DOMContentLoaded",t)),xt=_e(()=>!M()).
catch(()=>{}),Ue=Promise.all([Et,xt]).then(()=>$e("settings")),ze=Ue.then(async({
parts:t})=>(await qe(t.previews)).json()),C,se,J,ne=[];function Ot(t,e){if(C?.isReady)
return C.send(t,e);t.type==="go"&&(ne=[]),t.type==="act"?ne.push([t,e]):"route"in
t&&Tt(J=t.route),se&&oe(se)}async function Tt(t){let e=t?await ze:{"":$e("home")},
s=$(t)?t.replace("learn/","play/"):t;t===J&&!C?.hasRun&&Ge({...e[s]??e["*"],route:t})}
function Ge(t){We.paint(t.paint),L.show(t)}function oe(t){se=t,L.banner.show(`Py\
thon could not start. ${t} ${Be.textContent}`,bt)}async function At(){let{parts:t,
links:e,...s}=await Ue,n={};for(let[i,a]of Object.entries(t))n[i]=a.startsWith("\
data:")?a:new URL(a,location).href;navigator.serviceWorker?.controller||delete n.
snapshot,Fe.links=e;let o={frame:Ge,failure:oe,ready:Rt,progress:Lt};C=new H({...s,
parts:n},o),await ze}function Rt(){L.startAfresh(J,ne.splice(0)),J=void 0,C.hasRun?
L.banner.show(kt):Pe()}function Lt(t,e){let s=document.createElement("progress");
t!==null&&t<1&&(s.value=t),Ve.replaceChildren(...e?[e,s]:[])}Be.remove();L.root.
append(Ve);L.hello();At().catch(t=>oe(t.message));})();
