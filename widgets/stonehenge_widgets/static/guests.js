/* Written from widgets/web by `make bundles`. */
(()=>{var He="Your last move may not have reached the game. If it is missing, play it \
again.",Je=["pick","hide"],Ye="What you did last may not have been saved. If it \
is missing, do it again.";function ce(t){let e=t.filter(({type:n,action:s})=>n===
"act"&&!Je.includes(s));return e.some(({action:n})=>n==="move"||n==="typed")?He:
e.length?Ye:""}var j=class{#e=[];#n=0;#t="";constructor(e,n){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${n}`});try{this.#t=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#n,this.#e.
push(e),this.#s()}forget(){this.#e=[]}settle({answers:e,isPreview:n}){n&&this.forget();
let s=this.#e.findIndex(({serial:i})=>i===e)+1,o=this.#e.splice(0,s).slice(0,-1);
this.#t||=ce(o),this.#s()}takeWarning(){let e=this.#t;return this.#t="",e&&this.#s(),
e}#s(){this.root.dataset.unanswered=this.#e.length;let e=this.#t||ce(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var _=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,n){if(this.
text===e||(this.element.textContent=this.text=e,!n))return;let s=Object.assign(document.
createElement("button"),{textContent:n.label});s.onclick=()=>n.use(s),this.element.
append(s)}};var re="[data-secrets] [data-move], [data-deliberate] button";var le=(t,e)=>Object.assign(document.createElement(t),e);function de(t,e){let n,
s,o;function i(a,{x:l,y:h}){let r=a.getAttribute("aria-label")||a.title||a.textContent,
d=le("button",{type:"button",className:"sh-primary",textContent:r});a.dataset.move&&
(d.dataset.move=a.dataset.move),d.onclick=b=>{b.stopPropagation(),a.focus({preventScroll:!0}),
a.click()},o=le("div",{className:"sh-again"}),o.setAttribute("role","alert"),o.append(
"Did you mean this?",d),t.prepend(o);let[g,{width:y,height:p}]=[t,o].map(b=>b.getBoundingClientRect()),
v=h-48-p>Math.max(0,g.top),w=Math.max(0,Math.min(l-g.left-y/2,g.width-y));o.style.
left=`${w}px`,o.style.top=`${(v?h-48-p:h+48)-g.top}px`}t.addEventListener("point\
erup",({x:a,y:l})=>{s=n&&Math.hypot(a-n.x,l-n.y)<=32,n={x:a,y:l}});function c(a){
if(o?.contains(a.target))return;o?.remove();let l=a.target.closest(re),h=a.detail>
0;!l||!h||!s||(a.stopPropagation(),i(l,n))}return t.addEventListener("click",c,{
capture:!0}),(a,l)=>{o?.remove();let h=e.getRootNode().activeElement;if(!(a.isAnswer||
h!==l)||!e.contains(h)||!h.matches(re))return;let d=h.closest("[data-deliberate]")??
e.querySelector(".sh-choices");d.tabIndex=-1,d.focus({preventScroll:!0})}}function Y({nodeName:t,dataset:e,name:n}){return t==="svg"?t:`${t}:${e?.key??e?.
own??e?.action??n??""}`}var ue=new WeakMap;function K(t,e,n){let s=new Map;for(let o of n){
let i=l=>[...l.querySelectorAll(o.localName)].filter(h=>N(h,l)===N(o,t)),[c,a]=[
o,t.contains(o)&&i(e)[i(t).indexOf(o)]];for(;a&&a!==e;[c,a]=[c.parentNode,a.parentNode])
!s.has(a)&&![...s.values()].includes(c)&&s.set(a,c)}pe(t,e,{held:n,pins:s})}var he=new WeakMap;
function fe(t,e){for(let n of t.querySelectorAll("svg[data-own]")){if(n.firstChild&&
he.get(n)===n.dataset.own)continue;he.set(n,n.dataset.own);let s=n.cloneNode();s.
innerHTML=e[n.dataset.own]??"",K(n,s,new Set)}}var N=(t,e)=>t===e?"":N(t.parentNode,
e)+Y(t);function pe(t,e,n){let s=[...e.childNodes],o=s.map(l=>{let h=n.pins.get(
l);return h?.parentNode===t?h:void 0}),i=new Map;for(let l of t.childNodes){if(o.
includes(l))continue;let h=Y(l);i.has(h)?i.get(h).push(l):i.set(h,[l])}let c=s.map(
(l,h)=>o[h]??i.get(Y(l))?.shift());for(let l of i.values())l.forEach(h=>h.remove());
let a=t.firstChild;s.forEach((l,h)=>{let r=c[h],d=r??l.cloneNode(!0);d===a||o[h]?
a=d.nextSibling:t.insertBefore(d,a),r&&!ue.get(r)?.isEqualNode(l)&&Ke(r,l,n),ue.
set(d,l)})}function Ke(t,e,n){if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;
return}let o=t.matches("input:not([type=file]), textarea, select")&&Xe(t,e,n.held.
has(t));for(let{name:i}of[...t.attributes])!e.hasAttribute(i)&&!Qe(t,i)&&t.removeAttribute(
i);for(let{name:i,value:c}of e.attributes)t.getAttribute(i)!==c&&t.setAttribute(
i,c);"own"in t.dataset||pe(t,e,n);for(let[i,c]of Object.entries(o))t[i]!==c&&(t[i]=
c)}var Qe=(t,e)=>e==="open"||e==="tabindex"&&t===t.getRootNode().activeElement;function Xe(t,e,n){
return t.matches("select")?{value:(n?t:e).value}:t.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!n&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.
checked}:{value:!n&&t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}var M="stonehenge:",Ze=/^1:(value:)?/;function x(t,e){try{return t()??e}catch{return e}}var ge=t=>t.startsWith("2:tab-"),
q=t=>ge(t)?sessionStorage:localStorage,Q=t=>t.slice(M.length).replace(Ze,""),ye=t=>x(
()=>q(t).getItem(M+t),null),we=t=>x(()=>JSON.parse(ye(`2:${t}`)),null),me=!1;function ve(){
me||navigator.storage?.persist?.().catch(()=>{}),me=!0}var U=class{#e=new Map;constructor(e){
this.shelf=e}get isFull(){return this.#e.size>0}greeting(){let e=["localStorage",
"sessionStorage"].flatMap(n=>x(()=>Object.entries(window[n]),[])).filter(([n])=>n.
startsWith(M)).map(([n,s])=>[Q(n),s]);return{stored:Object.fromEntries([...e,...this.#e]),
shelf:this.shelf}}change(e={}){let n=Object.entries(e),s=n.every(([,i])=>i===null);
for(let[i,c]of n)this.#e.set(i,c),s&&x(()=>this.#n(i,c));let o=[...this.#e].sort(
(i,c)=>(i[1]===null)-(c[1]===null));x(()=>o.forEach(([i,c])=>this.#n(i,c)))}#n(e,n){
let s=M+e;n===null?q(e).removeItem(s):q(e).setItem(s,n),this.#e.delete(e);let o=new StorageEvent(
"storage",{key:s,storageArea:q(e)});dispatchEvent(Object.assign(o,{writer:this}))}follow(e,n){
let s=new Set,o,i=()=>{clearTimeout(o),o=null;let a=Object.fromEntries([...s].map(
l=>[l,ye(l)]));s.size&&!e.aborted&&n(a),s.clear()},c=({key:a,writer:l})=>{!a?.startsWith(
`${M}2:`)||l===this||ge(Q(a))||(s.add(Q(a)),o??=setTimeout(i,200))};return addEventListener(
"storage",c,{signal:e}),i}};var be="textarea, input:not([type=checkbox], [type=radio], [type=file], [name=mo\
ve])",$=class{#e=new Map;#n=new WeakMap;#t=[];constructor(e,n,s){Object.assign(this,
{asks:e,content:n,key:`stonehenge-drafts:${s}`}),this.#t=x(()=>[...JSON.parse(sessionStorage.
getItem(this.key))],[])}edit(e){this.#e.set(e,null),this.#o()}send(e,n){for(let s of e)
this.#e.has(s)&&this.#e.set(s,n),this.#n.set(s,s.value)}held({answers:e}){for(let[
o,i]of this.#e)o.isConnected&&(!i||this.asks.has(i))||(e&&e!==i?.serial&&this.#t.
push(...this.#s([o])),this.#e.delete(o));let n=this.content.getRootNode().activeElement,
s=n?.matches("textarea, input:not([type=checkbox], [type=radio])");return new Set(
[...s?[n]:[],...this.#e.keys()])}clear(e){let n=this.#e.has(e)?this.#n.get(e)??"":
e.value;e.value.startsWith(n)&&e.setRangeText("",0,n.length),this.#n.delete(e)}retype(){
for(let[e,n]of this.#t.splice(0)){let o=[...this.content.querySelectorAll(be)].find(
i=>N(i,this.content)===e);o&&(o.value=n,o.dispatchEvent(new Event("input",{bubbles:!0})))}
this.#o()}#s(e){return e.filter(s=>this.content.contains(s)&&s.matches(be)).map(
s=>[N(s,this.content),s.value])}#o(){let e=[...this.#t,...this.#s([...this.#e.keys()])];
x(()=>sessionStorage.setItem(this.key,JSON.stringify(e)))}};function Se(t){function e(n){for(let s of t.querySelectorAll("[data-opens][open]"))
s.open=s===n}t.addEventListener("click",({target:n})=>{let s=n.closest("[data-op\
ens]"),o=n.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),i=n.closest(".sh-drawer, .sh-panels"),c=a=>getComputedStyle(a).position===
"absolute";if(s)e(s);else{if(!t.querySelector("[data-opens][open]")||i&&!o)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(c)&&e()}}),t.addEventListener(
"keydown",({key:n})=>{n==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var et=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function ke(t,e){t.tabIndex=-1;for(let s of["k\
eydown","keypress","keyup"])t.addEventListener(s,o=>o.stopPropagation());let n=({
target:s})=>{s instanceof Element&&t.contains(s)&&(s.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",n,{capture:!0,signal:e})}function Ee(t,e){let n=t.
getRootNode(),s=t.contains(n.activeElement)?n.activeElement:null,o=s?.matches(":\
focus-visible");if(e(),!s)return;let i=s.matches(".sh-choices, .sh-body");if(s===
n.activeElement&&!s.disabled&&!i)return;let c=et.map(a=>t.querySelector(a)).find(
Boolean);c.matches(".sh-body")&&(c.tabIndex=-1),c.focus({preventScroll:!o})}var xe="[data-hides]:enabled";function Oe(t){return t.addEventListener("click",({
target:e})=>{e.closest(xe)&&t.classList.add("sh-hiding")}),e=>{let n=t.querySelector(
xe);n?e.isAnswer&&t.matches(".sh-hiding")&&n.click():t.classList.remove("sh-hidi\
ng")}}function Te(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function Ae(t,e){
let n=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});n.
className="sh-unseen",e.after(n),n.select();let s=document.execCommand("copy");n.
remove(),e.focus({preventScroll:!0});let o=Object.assign(document.createElement(
"p"),{className:"sh-toast",role:"alert"});o.textContent=s?"Copied.":`It could no\
t be copied: ${t}`,e.closest(".sh-page").append(o),setTimeout(()=>o.remove(),s?2e3:
10*2e3)}async function tt({name:t,url:e}){let n=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:n,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(n),6e4)}function nt({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var Le=new WeakSet;function W(t,e){if(!Le.
has(t)){if(Le.add(t),t.kind==="download")return tt(t);if(t.kind==="print")return nt(
t);e.change(t.changes)}}var Ne=({type:t,value:e,checked:n})=>t==="checkbox"&&!n?"":e;function st(t){if(!t)
return{};let e={};for(let n of t.elements){let{name:s,type:o,checked:i}=n;!s||o===
"file"||o==="radio"&&!i||(e[s]=Ne(n))}return e}var ot=150,it=40;function Ie(t,{ask:e,
drafts:n,warn:s,switchTheme:o}){let i,c;function a(){let r=c;clearTimeout(i),i=c=
null;let d=r?.closest("[data-change]");d&&l(r,d.dataset.change,d===r?Ne(r):"")}function l(r,d,g="",y){
a();let p=r.closest("form"),v=r.closest("[data-at]")?.dataset.at??"",w={type:"ac\
t",action:d,value:g,at:v,form:st(p)};n.send(p?.elements??[r],w),e(w,y)}function h(r){
r.preventDefault();let d=r.target.closest("form");d.dataset.submit&&d.reportValidity()&&
l(d,d.dataset.submit)}t.addEventListener("click",r=>{let d=r.target.closest("but\
ton, a[href^='#']");if(!d)return;if(d.matches("a")){r.preventDefault(),r.stopPropagation(),
a(),e({type:"go",route:d.getAttribute("href").slice(1)});return}if(r.detail===2&&
!("repeat"in d.dataset))return r.preventDefault();if(d.matches("form [type=submi\
t]"))return h(r);d.dataset.speak&&Te(d.dataset.speak),d.dataset.copy&&Ae(d.dataset.
copy,d);let{download:g,url:y}=d.dataset;g&&W({kind:"download",name:g,url:y});let{
move:p,pick:v,action:w,value:b}=d.dataset,E=p??d.dataset.try;E!==void 0?l(d,"mov\
e",E):v!==void 0?l(d,"pick",v):w?l(d,w,b):"themeSwitch"in d.dataset&&o()}),t.addEventListener(
"submit",h),t.addEventListener("keydown",r=>{let d=r.target.matches("form input:\
not([type=file])");r.key==="Enter"&&d&&!r.isComposing&&h(r),r.key==="Escape"&&t.
querySelector("[data-escape]")?.click();let g=r.target.matches(":is(button, a):n\
ot([data-repeat])");r.key==="Enter"&&r.repeat&&g&&r.preventDefault()}),t.addEventListener(
"input",({target:r})=>{if(r.type!=="file"){if(c!==r&&a(),n.edit(r),c=r,r.matches(
"select, [type=checkbox], [type=radio]"))return a();if(r.type==="range")return void(i??=
setTimeout(a,it));clearTimeout(i),i=setTimeout(a,ot)}}),t.addEventListener("chan\
ge",async({target:r})=>{let d=r.dataset.upload&&r.files[0];d&&(d.size>Number(r.dataset.
limit)?s(r.dataset.tooLarge):l(r,r.dataset.upload,d.name,await d.arrayBuffer()),
r.value="")})}var O=(t,e=0)=>[t,e,.09],F=(...t)=>t.map((e,n)=>[e,n*.13,.7]),at={move:[O(220,.25)],
pop:[O(330)],drop:[O(196,.2)],flip:[O(520)],roll:[O(420),O(360,.08),O(300,.19)],
leave:[O(260)],on:F(523),right:F(523,784),wrong:[[147,0,.22]],over:F(392,330,262),
won:F(392,523,659,784,1047)},ct=.07,I;function rt(t){if(navigator.userActivation?.
hasBeenActive!==!1){I??=new AudioContext,I.resume();for(let[e,n,s]of t){let o=I.
currentTime+n,i=new OscillatorNode(I,{type:"triangle",frequency:e}),c=new GainNode(
I,{gain:0});c.gain.setValueAtTime(0,o).linearRampToValueAtTime(ct,o+.008),c.gain.
exponentialRampToValueAtTime(1e-4,o+s),i.connect(c).connect(I.destination),i.start(
o),i.stop(o+s)}}}var V=class{follow(e,n){let[s,o]=[this.cue,e?.dataset.sound],i=e===
this.table;if(Object.assign(this,{table:e,cue:o}),o===void 0||!i)return;let a=at[(s===
void 0?"on":o!==s&&o)||n[0]?.effect];a&&rt(a)}};var B=720,lt=1590,Ce=30,dt=t=>`${100*t/B}%`,ut={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Me(t,[e,n],[s,o]){t.className="sh\
-ghost";let i={left:e-s/2,top:n-o/2,width:s,height:o};for(let[c,a]of Object.entries(
i))t.style[c]=dt(a);return t}var z=class{constructor(e){this.layers=e,this.sound=
new V,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let n=Math.min(
lt,Ce*Math.round(e*devicePixelRatio/Ce));if(n<=this.pixels*1.1)return!1;for(let s of this.
layers.resize(n))s.setTransform(n/B,0,0,n/B,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let n=Math.max(...e.map(({path:i})=>i.length)),
s={duration:Math.min(620,300+12*n),easing:"ease-in-out"},o=document.createElement(
"div");this.land(),this.ghosts.append(o);for(let{svg:i,size:c,effect:a,path:l}of e){
let h=l.at(-1);a!=="leave"&&o.prepend(Me(this.background(h,c),h,c));let r=Me(document.
createElement("div"),h,c);r.innerHTML=i,o.append(r);let d=p=>p.map((v,w)=>`${100*
(v-h[w])/c[w]}%`),g=[l[0],...l.slice(l.length>1)].map(p=>d(p).join(" ")),y=r.animate(
{translate:g,...ut[a]},{...s,fill:"both"});y.onfinish=()=>o.isConnected&&this.land(),
this.flights.push(y)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,n],[s,o]){let i=this.pixels/B,c=document.createElement("canvas");Object.assign(
c,{width:s*i,height:o*i});let a=[(s/2-e)*i,(o/2-n)*i];return c.getContext("2d").
drawImage(this.layers.elements[0],...a),c}};var ht=5e3,X="This browser will not save more. Delete some saved games, or downl\
oad your work.",Re=()=>location.href.split("#")[0],Pe=()=>`${new Date().toDateString()}\
 ${new Date().getTimezoneOffset()}`,Z=t=>t.replace(/\?rules$/,""),ee=()=>{try{return decodeURIComponent(
location.hash.slice(1))}catch{return location.hash.slice(1)}};function De(t,e,n){
let{store:s,ownsAddress:o}=e,[i,c]=[document.createElement("div"),document.createElement(
"div")],[a,l]=[new _,new z(e.layers)];i.className=`sh-page tex2jax_ignore mathja\
x_ignore ${o?"sh-whole":"sh-cell"}`,i.append(a.element,c),t.append(i);let h={},r=new j(
i,s.shelf),[d,g]=[de(i,c),Oe(i)],y=new $(r,c,s.shelf),p=null,v={},w;function b(u,f){
let S={now:Date.now(),minutesEast:-new Date().getTimezoneOffset()};w=Pe(),e.send(
Object.assign(u,S,{isFull:s.isFull}),f)}function E(u,f){ze(),r.add(u),u.type!=="\
hello"&&a.text!==X&&a.show(""),u.type==="act"&&o&&ve(),b(u,f)}function H(u=o?ee():
null){let f={...s.greeting(),...e.facts,isRepeat:"ready"in i.dataset};E({type:"h\
ello",route:u,address:Re(),...f})}function $e(u,f=[]){r.forget(),H(u);for(let[S,
T]of f)E(S,T)}function C(){let u=i.querySelector(".sh-theme")&&we("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,S=["dark","light"].includes(u)?
u:f?"dark":"light";i.dataset.theme!==S&&(i.dataset.theme=S)}let J={focus:({selector:u})=>c.
querySelector(u)?.focus({preventScroll:!0}),clear:({selector:u})=>c.querySelectorAll(
u).forEach(f=>y.clear(f)),wipe:({selector:u})=>c.querySelectorAll(u).forEach(f=>f.
value=""),reveal:({selector:u,block:f="center"})=>c.querySelector(u)?.scrollIntoView(
{block:f}),top:()=>i.getBoundingClientRect().top<0&&i.scrollIntoView()},We={label:"\
Saved games",use:()=>E({type:"go",route:"saved"})};function Fe(u){let f=Object.assign(
document.createElement("template"),{innerHTML:u.html}),S=c.getRootNode().activeElement;
u.isAnswer&&r.settle(u),Ee(c,()=>{K(c,f.content,y.held(u));let k=c.querySelector(
"[data-own=canvases]");k&&l.element.parentNode!==k&&k.replaceChildren(l.element),
l.animate(u.motions),Object.assign(h,u.icons),fe(c,h),g(u)}),d(u,S);let T=!u.isPreview&&
r.takeWarning();T&&a.show(T,{label:"OK",use:()=>a.show("")});let D=s.isFull;for(let k of u.
requests)k.kind in J?J[k.kind](k):W(k,s);D&&s.change(),s.isFull&&!T?a.show(X,o&&
We):a.text===X&&a.show(""),s.isFull!==D&&b({type:"stored"});let L=!u.isPreview&&
!("ready"in i.dataset);L&&C(),o&&Ve(u,L),!L&&p!==null&&Z(u.route)!==Z(p)&&J.top(),
p=u.route,u.isPreview||y.retype(),L&&(i.dataset.ready="")}function Ve({route:u,title:f,
answers:S},T){if(document.title!==f&&(document.title=f),u===ee()||r.has(v))return;
let D=T||p===null||S&&S===v.serial,L=u!==p&&u===Z(p??""),k=D||L?"replaceState":u!==
p&&"pushState";k&&history[k](null,"",`${Re()}#${u}`)}function ie(){document.hidden||
(c.querySelector("[data-pulse]")&&e.send({type:"pulse"}),w&&w!==Pe()&&b({type:"s\
tored"}))}ke(i,n),Se(i),Ie(i,{ask:E,drafts:y,warn:u=>a.show(u),switchTheme(){let u=i.
dataset.theme==="dark"?"light":"dark",f={"2:theme":JSON.stringify(u)};s.change(f),
C(),b({type:"stored",changes:f})}});let Be=()=>E(v={type:"go",route:ee()});o&&addEventListener(
"hashchange",Be,{signal:n}),document.addEventListener("visibilitychange",ie,{signal:n});
let ze=s.follow(n,u=>{C(),b({type:"stored",changes:u})}),Ge=setInterval(ie,ht),ae=new ResizeObserver(
()=>l.fit(l.element.clientWidth)&&H());return ae.observe(l.element),n.addEventListener(
"abort",()=>(clearInterval(Ge),ae.disconnect())),C(),l.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:i,banner:a,store:s,hello:H,startAfresh:$e,show:Fe,
paintTheme:C}}function je(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,
height:1}),e=[t(),t()],n=e.map(s=>s.getContext("2d"));return{elements:e,resize(s){
for(let o of e)o.width=o.height=s;return n},paint(s){for(let[o,i]of s){let c=n[o];
for(let[a,l]of i)a==="set"?c[l[0]]=l[1]:c[a](...l)}}}}var G=1e4,ft=5e3,pt=4e3,mt="The connection is lost. Your game is saved, as far a\
s you see it here.",gt="The server is not answering.";history.replaceState(null,
"",location.pathname+location.hash);document.getElementById("unable").remove();var _e=je(),
yt={baseUrl:new URL("..",location).pathname},wt={send:vt,layers:_e,facts:yt,store:new U(
"app"),ownsAddress:!0,isDark(){}},A=De(document.body,wt,new AbortController().signal),
m,te,ne=0,R="";function se(){let t=new URL(`socket?version=${document.body.dataset.
version}`,location);m=new WebSocket(t.href.replace("http","ws")),m.onopen=()=>A.
hello(),m.onmessage=({data:e})=>bt(JSON.parse(e)),m.onclose=({code:e})=>e===pt?location.
reload():qe(),P(G,oe)}function P(t,e){clearTimeout(te),te=e&&setTimeout(e,t)}function vt(t,e){
if(m?.readyState!==WebSocket.OPEN)return A.banner.show(R);let n=JSON.stringify(t);
m.send(e?new Blob([n,`
`,e]):n),t.serial&&!te&&P(G,oe)}function bt(t){P(),A.banner.text===R&&A.banner.show(
""),[ne,R]=[0,""],_e.paint(t.paint),A.show(t)}function oe(){m.bufferedAmount&&m.
bufferedAmount!==m.waiting?(m.waiting=m.bufferedAmount,P(G,oe)):qe()}async function qe(){
m.onopen=m.onmessage=m.onclose=null,m.close(),m=null,P(Math.min(ft,500*2**ne++)*
(.5+Math.random()/2),se);let t=o=>A.banner.show(R=`${o} This page keeps trying.`),
e="ready"in A.root.dataset?mt:gt;R||t(e);let n=fetch(`health?origin=${location.origin}`).
then(o=>o.json()),{refusal:s}=await n.catch(()=>({}));ne&&t(s||e)}setInterval(()=>m?.
readyState===WebSocket.OPEN&&m.send(""),G);var Ue=()=>m||document.hidden||se();addEventListener(
"online",Ue);document.addEventListener("visibilitychange",Ue);se();})();
