/* Written from widgets/web by `make bundles`. */
var Ke="Your last move may not have reached the game. If it is missing, play it \
again.",Ye=["pick","hide"],Je="What you did last may not have been saved. If it \
is missing, do it again.";function ee(t){let e=t.filter(({type:s,action:n})=>s===
"act"&&!Ye.includes(n));return e.some(({action:s})=>s==="move"||s==="typed")?Ke:
e.length?Je:""}var M=class{#e=[];#s=0;#t="";constructor(e,s){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${s}`});try{this.#t=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#s,this.#e.
push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){let n=s?1:
this.#e.findIndex(({serial:i})=>i===e)+1;this.#t||=ee(this.#e.splice(0,n).slice(
0,-1)),this.#n()}takeWarning(){let e=this.#t;return this.#t="",e&&this.#n(),e}#n(){
this.root.dataset.unanswered=this.#e.length;let e=this.#t||ee(this.#e);try{e?sessionStorage.
setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var D=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var te="[data-secrets] [data-move], [data-deliberate] button";var se=(t,e)=>Object.assign(document.createElement(t),e);function ne(t,e){let s,
n,i;function o(a,{x:l,y:h}){let r=a.getAttribute("aria-label")||a.title||a.textContent,
d=se("button",{type:"button",className:"sh-primary",textContent:r});a.dataset.move&&
(d.dataset.move=a.dataset.move),d.onclick=v=>{v.stopPropagation(),a.focus({preventScroll:!0}),
a.click()},i=se("div",{className:"sh-again"}),i.setAttribute("role","alert"),i.append(
"Did you mean this?",d),t.prepend(i);let[w,{width:m,height:f}]=[t,i].map(v=>v.getBoundingClientRect()),
y=h-48-f>Math.max(0,w.top),g=Math.max(0,Math.min(l-w.left-m/2,w.width-m));i.style.
left=`${g}px`,i.style.top=`${(y?h-48-f:h+48)-w.top}px`}t.addEventListener("point\
erup",({x:a,y:l})=>{n=s&&Math.hypot(a-s.x,l-s.y)<=32,s={x:a,y:l}});function c(a){
if(i?.contains(a.target))return;i?.remove();let l=a.target.closest(te),h=a.detail>
0;!l||!h||!n||(a.stopPropagation(),o(l,s))}return t.addEventListener("click",c,{
capture:!0}),(a,l)=>{i?.remove();let h=document.activeElement;if(!(a.isAnswer||h!==
l)||!e.contains(h)||!h.matches(te))return;let d=h.closest("[data-deliberate]")??
e.querySelector(".sh-choices");d.tabIndex=-1,d.focus({preventScroll:!0})}}function z({nodeName:t,dataset:e,name:s}){return t==="svg"?t:`${t}:${e?.key??e?.
own??e?.action??s??""}`}var oe=new WeakMap;function H(t,e,s){let n=new Map;for(let i of s){
let o=l=>[...l.querySelectorAll(i.localName)].filter(h=>A(h,l)===A(i,t)),[c,a]=[
i,t.contains(i)&&o(e)[o(t).indexOf(i)]];for(;a&&a!==e;[c,a]=[c.parentNode,a.parentNode])
!n.has(a)&&![...n.values()].includes(c)&&n.set(a,c)}ce(t,e,{held:s,pins:n})}var ie=new WeakMap;
function ae(t,e){for(let s of t.querySelectorAll("svg[data-own]")){if(s.firstChild&&
ie.get(s)===s.dataset.own)continue;ie.set(s,s.dataset.own);let n=s.cloneNode();n.
innerHTML=e[s.dataset.own]??"",H(s,n,new Set)}}var A=(t,e)=>t===e?"":A(t.parentNode,
e)+z(t);function ce(t,e,s){let n=[...e.childNodes],i=n.map(l=>{let h=s.pins.get(
l);return h?.parentNode===t?h:void 0}),o=new Map;for(let l of t.childNodes){if(i.
includes(l))continue;let h=z(l);o.has(h)?o.get(h).push(l):o.set(h,[l])}let c=n.map(
(l,h)=>i[h]??o.get(z(l))?.shift());for(let l of o.values())l.forEach(h=>h.remove());
let a=t.firstChild;n.forEach((l,h)=>{let r=c[h],d=r??l.cloneNode(!0);d===a||i[h]?
a=d.nextSibling:t.insertBefore(d,a),r&&!oe.get(r)?.isEqualNode(l)&&Qe(r,l,s),oe.
set(d,l)})}function Qe(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;
return}let i=t.matches("input:not([type=file]), textarea, select")&&Ze(t,e,s.held.
has(t));for(let{name:o}of[...t.attributes])!e.hasAttribute(o)&&!Xe(t,o)&&t.removeAttribute(
o);for(let{name:o,value:c}of e.attributes)t.getAttribute(o)!==c&&t.setAttribute(
o,c);"own"in t.dataset||ce(t,e,s);for(let[o,c]of Object.entries(i))t[o]!==c&&(t[o]=
c)}var Xe=(t,e)=>e==="open"||e==="tabindex"&&t===document.activeElement;function Ze(t,e,s){
return t.matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.
checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}var N="stonehenge:",et=/^1:(value:)?/;function E(t,e){try{return t()??e}catch{return e}}var le=t=>t.startsWith("2:tab-"),
_=t=>le(t)?sessionStorage:localStorage,G=t=>t.slice(N.length).replace(et,""),de=t=>E(
()=>_(t).getItem(N+t),null),ue=t=>E(()=>JSON.parse(de(`2:${t}`)),null),re=!1;function he(){
re||navigator.storage?.persist?.().catch(()=>{}),re=!0}var j=class{#e=new Map;constructor(e){
this.shelf=e}get isFull(){return this.#e.size>0}greeting(){let e=["localStorage",
"sessionStorage"].flatMap(s=>E(()=>Object.entries(window[s]),[])).filter(([s])=>s.
startsWith(N)).map(([s,n])=>[G(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),
shelf:this.shelf}}change(e={}){let s=Object.entries(e),n=s.every(([,o])=>o===null);
for(let[o,c]of s)this.#e.set(o,c),n&&E(()=>this.#s(o,c));let i=[...this.#e].sort(
(o,c)=>(o[1]===null)-(c[1]===null));E(()=>i.forEach(([o,c])=>this.#s(o,c)))}#s(e,s){
let n=N+e;s===null?_(e).removeItem(n):_(e).setItem(n,s),this.#e.delete(e);let i=new StorageEvent(
"storage",{key:n,storageArea:_(e)});dispatchEvent(Object.assign(i,{writer:this}))}follow(e,s){
let n=new Set,i,o=()=>{clearTimeout(i),i=null;let a=Object.fromEntries([...n].map(
l=>[l,de(l)]));n.size&&!e.aborted&&s(a),n.clear()},c=({key:a,writer:l})=>{!a?.startsWith(
`${N}2:`)||l===this||le(G(a))||(n.add(G(a)),i??=setTimeout(o,200))};return addEventListener(
"storage",c,{signal:e}),o}};var fe="textarea, input:not([type=checkbox], [type=radio], [type=file], [name=mo\
ve])",P=class{#e=new Map;#s=new WeakMap;#t=[];constructor(e,s,n){Object.assign(this,
{asks:e,content:s,key:`stonehenge-drafts:${n}`}),this.#t=E(()=>[...JSON.parse(sessionStorage.
getItem(this.key))],[])}edit(e){this.#e.set(e,null),this.#o()}send(e,s){for(let n of e)
this.#e.has(n)&&this.#e.set(n,s),this.#s.set(n,n.value)}held({answers:e}){for(let[
i,o]of this.#e)i.isConnected&&(!o||this.asks.has(o))||(e&&e!==o?.serial&&this.#t.
push(...this.#n([i])),this.#e.delete(i));let s=document.activeElement,n=s?.matches(
"textarea, input:not([type=checkbox], [type=radio])");return new Set([...n?[s]:[],
...this.#e.keys()])}clear(e){let s=this.#e.has(e)?this.#s.get(e)??"":e.value;e.value.
startsWith(s)&&e.setRangeText("",0,s.length),this.#s.delete(e)}retype(){for(let[
e,s]of this.#t.splice(0)){let i=[...this.content.querySelectorAll(fe)].find(o=>A(
o,this.content)===e);i&&(i.value=s,i.dispatchEvent(new Event("input",{bubbles:!0})))}
this.#o()}#n(e){return e.filter(n=>this.content.contains(n)&&n.matches(fe)).map(
n=>[A(n,this.content),n.value])}#o(){let e=[...this.#t,...this.#n([...this.#e.keys()])];
E(()=>sessionStorage.setItem(this.key,JSON.stringify(e)))}};function pe(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),i=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),o=s.closest(".sh-drawer, .sh-panels"),c=a=>getComputedStyle(a).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||o&&!i)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(c)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var tt=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function me(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,i=>i.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function ge(t,e){let s=t.
contains(document.activeElement)?document.activeElement:null,n=s?.matches(":focu\
s-visible");if(e(),!s)return;let i=s.matches(".sh-choices, .sh-body");if(s===document.
activeElement&&!s.disabled&&!i)return;let o=tt.map(c=>t.querySelector(c)).find(Boolean);
o.matches(".sh-body")&&(o.tabIndex=-1),o.focus({preventScroll:!n})}var ye="[data-hides]:enabled";function we(t){return t.addEventListener("click",({
target:e})=>{e.closest(ye)&&t.classList.add("sh-hiding")}),e=>{let s=t.querySelector(
ye);s?e.isAnswer&&t.matches(".sh-hiding")&&s.click():t.classList.remove("sh-hidi\
ng")}}function ve(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function be(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0}),n&&(e.dataset.copied="",setTimeout(()=>delete e.
dataset.copied,2e3))}async function st({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function nt({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var ke=new WeakSet;function R(t,e){if(!ke.
has(t)){if(ke.add(t),t.kind==="download")return st(t);if(t.kind==="print")return nt(
t);e.change(t.changes)}}var Se=({type:t,value:e,checked:s})=>t==="checkbox"&&!s?"":e;function ot(t){if(!t)
return{};let e={};for(let s of t.elements){let{name:n,type:i,checked:o}=s;!n||i===
"file"||i==="radio"&&!o||(e[n]=Se(s))}return e}var it=150,at=40;function Ee(t,{ask:e,
drafts:s,warn:n,switchTheme:i}){let o,c;function a(){let r=c;clearTimeout(o),o=c=
null;let d=r?.closest("[data-change]");d&&l(r,d.dataset.change,d===r?Se(r):"")}function l(r,d,w="",m){
a();let f=r.closest("form"),y=r.closest("[data-at]")?.dataset.at??"",g={type:"ac\
t",action:d,value:w,at:y,form:ot(f)};s.send(f?.elements??[r],g),e(g,m)}function h(r){
r.preventDefault();let d=r.target.closest("form");d.dataset.submit&&d.reportValidity()&&
l(d,d.dataset.submit)}t.addEventListener("click",r=>{let d=r.target.closest("but\
ton, a[href^='#']");if(!d)return;if(d.matches("a")){r.preventDefault(),r.stopPropagation(),
a(),e({type:"go",route:d.getAttribute("href").slice(1)});return}if(r.detail===2&&
!("repeat"in d.dataset))return r.preventDefault();if(d.matches("form [type=submi\
t]"))return h(r);d.dataset.speak&&ve(d.dataset.speak),d.dataset.copy&&be(d.dataset.
copy,d);let{download:w,url:m}=d.dataset;w&&R({kind:"download",name:w,url:m});let{
move:f,pick:y,action:g,value:v}=d.dataset,S=f??d.dataset.try;S!==void 0?l(d,"mov\
e",S):y!==void 0?l(d,"pick",y):g?l(d,g,v):"themeSwitch"in d.dataset&&i()}),t.addEventListener(
"submit",h),t.addEventListener("keydown",r=>{let d=r.target.matches("form input:\
not([type=file])");r.key==="Enter"&&d&&!r.isComposing&&h(r),r.key==="Escape"&&t.
querySelector("[data-escape]")?.click();let w=r.target.matches(":is(button, a):n\
ot([data-repeat])");r.key==="Enter"&&r.repeat&&w&&r.preventDefault()}),t.addEventListener(
"input",({target:r})=>{if(r.type!=="file"){if(c!==r&&a(),s.edit(r),c=r,r.matches(
"select, [type=checkbox], [type=radio]"))return a();if(r.type==="range")return void(o??=
setTimeout(a,at));clearTimeout(o),o=setTimeout(a,it)}}),t.addEventListener("chan\
ge",async({target:r})=>{let d=r.dataset.upload&&r.files[0];d&&(d.size>Number(r.dataset.
limit)?n(r.dataset.tooLarge):l(r,r.dataset.upload,d.name,await d.arrayBuffer()),
r.value="")})}var x=(t,e=0)=>[t,e,.09],$=(...t)=>t.map((e,s)=>[e,s*.13,.7]),ct={move:[x(220,.25)],
pop:[x(330)],drop:[x(196,.2)],flip:[x(520)],roll:[x(420),x(360,.08),x(300,.19)],
leave:[x(260)],on:$(523),right:$(523,784),wrong:[[147,0,.22]],over:$(392,330,262),
won:$(392,523,659,784,1047)},rt=.07,L;function lt(t){if(navigator.userActivation?.
hasBeenActive!==!1){L??=new AudioContext,L.resume();for(let[e,s,n]of t){let i=L.
currentTime+s,o=new OscillatorNode(L,{type:"triangle",frequency:e}),c=new GainNode(
L,{gain:0});c.gain.setValueAtTime(0,i).linearRampToValueAtTime(rt,i+.008),c.gain.
exponentialRampToValueAtTime(1e-4,i+n),o.connect(c).connect(L.destination),o.start(
i),o.stop(i+n)}}}var q=class{follow(e,s){let[n,i]=[this.cue,e?.dataset.sound],o=e===
this.table;if(Object.assign(this,{table:e,cue:i}),i===void 0||!o)return;let a=ct[(n===
void 0?"on":i!==n&&i)||s[0]?.effect];a&&lt(a)}};var W=720,dt=1590,xe=30,ut=t=>`${100*t/W}%`,ht={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Oe(t,[e,s],[n,i]){t.className="sh\
-ghost";let o={left:e-n/2,top:s-i/2,width:n,height:i};for(let[c,a]of Object.entries(
o))t.style[c]=ut(a);return t}var F=class{constructor(e){this.layers=e,this.sound=
new q,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
dt,xe*Math.round(e*devicePixelRatio/xe));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/W,0,0,s/W,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let s=Math.max(...e.map(({path:o})=>o.length)),
n={duration:Math.min(620,300+12*s),easing:"ease-in-out"},i=document.createElement(
"div");this.land(),this.ghosts.append(i);for(let{svg:o,size:c,effect:a,path:l}of e){
let h=l.at(-1);a!=="leave"&&i.prepend(Oe(this.background(h,c),h,c));let r=Oe(document.
createElement("div"),h,c);r.innerHTML=o,i.append(r);let d=f=>f.map((y,g)=>`${100*
(y-h[g])/c[g]}%`),w=[l[0],...l.slice(l.length>1)].map(f=>d(f).join(" ")),m=r.animate(
{translate:w,...ht[a]},{...n,fill:"both"});m.onfinish=()=>i.isConnected&&this.land(),
this.flights.push(m)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,i]){let o=this.pixels/W,c=document.createElement("canvas");Object.assign(
c,{width:n*o,height:i*o});let a=[(n/2-e)*o,(i/2-s)*o];return c.getContext("2d").
drawImage(this.layers.elements[0],...a),c}};var ft=5e3,K="This browser will not save more. Delete some saved games, or downl\
oad your work.",Te=()=>location.href.split("#")[0],Ae=()=>`${new Date().toDateString()}\
 ${new Date().getTimezoneOffset()}`,Y=t=>t.replace(/\?rules$/,""),J=()=>{try{return decodeURIComponent(
location.hash.slice(1))}catch{return location.hash.slice(1)}};function Le(t,e,s){
let{store:n,ownsAddress:i}=e,[o,c]=[document.createElement("div"),document.createElement(
"div")],[a,l]=[new D,new F(e.layers)];o.className=`sh-page tex2jax_ignore mathja\
x_ignore ${i?"sh-whole":"sh-cell"}`,o.append(a.element,c),t.append(o);let h={},r=new M(
o,n.shelf),[d,w]=[ne(o,c),we(o)],m=new P(r,c,n.shelf),f=null,y={},g;function v(u,p){
let b={now:Date.now(),minutesEast:-new Date().getTimezoneOffset()};g=Ae(),e.send(
Object.assign(u,b,{isFull:n.isFull}),p)}function S(u,p){He(),r.add(u),u.type!=="\
hello"&&a.text!==K&&a.show(""),u.type==="act"&&i&&he(),v(u,p)}function U(u=i?J():
null){let p={...n.greeting(),...e.facts,isRepeat:"ready"in o.dataset};S({type:"h\
ello",route:u,address:Te(),...p})}function Fe(u,p=[]){r.forget(),U(u);for(let[b,
O]of p)S(b,O)}function I(){let u=o.querySelector(".sh-theme")&&ue("theme"),p=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,b=["dark","light"].includes(u)?
u:p?"dark":"light";o.dataset.theme!==b&&(o.dataset.theme=b)}let B={focus:({selector:u})=>c.
querySelector(u)?.focus({preventScroll:!0}),clear:({selector:u})=>c.querySelectorAll(
u).forEach(p=>m.clear(p)),wipe:({selector:u})=>c.querySelectorAll(u).forEach(p=>p.
value=""),reveal:({selector:u,block:p="center"})=>c.querySelector(u)?.scrollIntoView(
{block:p}),top:()=>o.getBoundingClientRect().top<0&&o.scrollIntoView()},Ve={label:"\
Saved games",use:()=>S({type:"go",route:"saved"})};function Ue(u){let p=Object.assign(
document.createElement("template"),{innerHTML:u.html}),b=document.activeElement;
u.isAnswer&&r.settle(u),ge(c,()=>{H(c,p.content,m.held(u));let k=c.querySelector(
"[data-own=canvases]");k&&l.element.parentNode!==k&&k.replaceChildren(l.element),
l.animate(u.motions),Object.assign(h,u.icons),ae(c,h),w(u)}),d(u,b);let O=!u.isPreview&&
r.takeWarning();O&&a.show(O,{label:"OK",use:()=>a.show("")});let C=n.isFull;for(let k of u.
requests)k.kind in B?B[k.kind](k):R(k,n);C&&n.change(),n.isFull&&!O?a.show(K,i&&
Ve):a.text===K&&a.show(""),n.isFull!==C&&v({type:"stored"});let T=!u.isPreview&&
!("ready"in o.dataset);T&&I(),i&&Be(u,T),!T&&f!==null&&Y(u.route)!==Y(f)&&B.top(),
f=u.route,u.isPreview||m.retype(),T&&(o.dataset.ready="")}function Be({route:u,title:p,
answers:b},O){if(document.title!==p&&(document.title=p),u===J()||r.has(y))return;
let C=O||f===null||b&&b===y.serial,T=u!==f&&u===Y(f??""),k=C||T?"replaceState":u!==
f&&"pushState";k&&history[k](null,"",`${Te()}#${u}`)}function X(){document.hidden||
(c.querySelector("[data-pulse]")&&e.send({type:"pulse"}),g&&g!==Ae()&&v({type:"s\
tored"}))}me(o,s),pe(o),Ee(o,{ask:S,drafts:m,warn:u=>a.show(u),switchTheme(){let u=o.
dataset.theme==="dark"?"light":"dark",p={"2:theme":JSON.stringify(u)};n.change(p),
I(),v({type:"stored",changes:p})}});let ze=()=>S(y={type:"go",route:J()});i&&addEventListener(
"hashchange",ze,{signal:s}),document.addEventListener("visibilitychange",X,{signal:s});
let He=n.follow(s,u=>{I(),v({type:"stored",changes:u})}),Ge=setInterval(X,ft),Z=new ResizeObserver(
()=>l.fit(l.element.clientWidth)&&U());return Z.observe(l.element),s.addEventListener(
"abort",()=>(clearInterval(Ge),Z.disconnect())),I(),l.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:o,banner:a,store:n,hello:U,startAfresh:Fe,show:Ue,
paintTheme:I}}var pt="Your game is saved as you see it here, and this tab keeps what you type.",
mt="This browser's storage is full or blocked, so your latest work is not saved.",
Ie="The server is not answering.",Q="The connection is lost.",gt="This page has \
gone to sleep.",yt="The kernel has stopped: run the cell again. Your game resume\
s, or is listed under New game.",V=class{constructor(e,s,n,i){Object.assign(this,
{kernel:e,page:s,isVoila:n});let o=[e.connectionStatusChanged,e.statusChanged];for(let l of o)
l.connect(this.check,this);e.anyMessage.connect(this.greetAfterError,this);let c=()=>document.
hidden||this.askAfterKernel(),a=setInterval(c,2e4);document.addEventListener("vi\
sibilitychange",c,{signal:i}),i.addEventListener("abort",()=>{this.stopWaiting(),
clearInterval(a);for(let l of o)l.disconnect(this.check,this);e.anyMessage.disconnect(
this.greetAfterError,this)})}get(e){let{baseUrl:s,token:n}=this.kernel.serverSettings,
i=document.cookie.match(/\b_xsrf=([^;]*)/)?.[1]??"",o=n?{Authorization:`token ${n}`}:
{"X-XSRFToken":i},c=`${s}api${e}?no_track_activity=1`;return fetch(c,{cache:"no-\
store",headers:o}).catch(()=>null)}async askAfterKernel(){!this.isVoila||!this.isOpen||
(await this.get(`/kernels/${this.kernel.id}`))?.status===404&&(this.isDead=!0,this.
check())}reconnect={label:"Reconnect",use:async e=>{let s=await this.get("");(s?.
ok&&await s.json().catch(()=>null))?.version?location.reload():e.textContent="St\
ill away: try again"}};get isOpen(){return!this.isDead&&this.kernel.connectionStatus===
"connected"}warn(e){let{banner:s,store:n}=this.page;s.show(`${e} ${n.isFull?mt:pt}`,
this.reconnect)}check(){let{banner:e,hello:s}=this.page;/restarting|dead/.test(this.
kernel.status)&&(this.isDead=!0),this.isDead&&!this.isVoila?e.show(yt):this.isOpen?
e.text?.startsWith(Q)&&s():this.warn(this.isDead?gt:Q)}greetAfterError(e,{msg:s}){
s.header.msg_type==="execute_reply"&&s.content.status==="error"&&this.timer&&this.
page.startAfresh()}asked(){let{banner:e,store:s}=this.page;this.isOpen||this.check();
let n=()=>!this.isVoila&&this.kernel.status==="busy",i=()=>e.text&&!s.isFull||n()||
this.warn(Ie);this.timer??=setTimeout(i,8e3),this.doubt??=setTimeout(()=>this.askAfterKernel(),
700)}stopWaiting(){clearTimeout(this.timer),clearTimeout(this.doubt),this.timer=
this.doubt=null}answered(){let{banner:e}=this.page;this.stopWaiting(),[Ie,Q].some(
s=>e.text?.startsWith(s))&&e.show("")}};async function wt(t,e){return t.isShown?e.create_view(t):(t.isShown=!0,{el:t.canvas,
remove:()=>t.isShown=!1})}var Ne=0;async function Ce(t,e){let s=t.widget_manager,
n=t.get("_layers").map(a=>a.replace("IPY_MODEL_","")),i=await Promise.all(n.map(
a=>s.get_model(a))),o=await Promise.all(i.map(a=>wt(a,s)));function c(a){for(let l of i)
l.set({width:a,height:a});return i.map(l=>l.ctx)}return Ne+=1,e.addEventListener(
"abort",()=>{for(let a of o)a.remove();--Ne||c(1)}),{elements:o.map(a=>a.el),resize:c}}function Me(){let{jpThemeLight:t}=document.body.dataset;return t&&t==="false"}function De(t,e){
return t.addEventListener("abort",()=>e.disconnect()),e}function _e(t,e){let s=[
"data-jp-theme-light"];De(e,new MutationObserver(t)).observe(document.body,{attributeFilter:s})}
function je(t,e,s){function n(){let i=t.style.height&&t.style.height!=="auto";e.
style.setProperty("--screen",i?`${t.offsetHeight}px`:""),e.style.setProperty("--\
shortest",i?"200px":"")}De(s,new ResizeObserver(()=>requestAnimationFrame(n))).observe(
t)}function Pe(t){if(document.getElementById(t))return;let s=[`.${t}`,`.jp-Outpu\
tArea-child:has(> * > .${t})`].map(n=>`${n} { display: none }`).join("");document.
head.append(Object.assign(document.createElement("style"),{id:t,textContent:s}))}
function Re(t,e){let s=t.closest(".jp-Notebook"),n=e.context?.model;if(!n?.getMetadata(
"stonehenge")?.start_at_top)return;let i=s?.querySelector(".jp-Cell.jp-mod-activ\
e");!(Number(i?.dataset.windowedListIndex)===n.cells.length-1)||s.querySelector(
".sh-page")!==t||(s.querySelector(".jp-Cell").focus({preventScroll:!0}),s.querySelector(
".jp-WindowedPanel-outer")?.scrollTo(0,0),t.scrollIntoView({block:"nearest"}))}var $e="sh-typefaces";function qe(t,e){if(document.getElementById($e))return;let s=Object.
assign(document.createElement("style"),{id:$e});document.head.append(s),t.on("ms\
g:custom",({typefaces:n})=>n&&(s.textContent=n)),e.addEventListener("abort",()=>s.
textContent||s.remove());try{t.send({type:"typefaces"})}catch{s.remove()}}var We;async function vt({model:t,el:e,signal:s}){let{kernel:n}=t.widget_manager;
if(!n)return;let i=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??
"{}"),o=t.get("_settings"),c="kernelId"in i,a=o.isApp&&c,l=Math.random();function h(y,g){
if(["hello","go","act"].includes(y.type))f.asked();else if(!f.isOpen)return;try{
t.send({...y,view:l},void 0,g&&[g])}catch{f.check()}}let r=await Ce(t,s);if(s.aborted)
return;e.classList.toggle("sh-widget",!a),We??=new j(o.shelf);let d=()=>a?void 0:
Me(),w={baseUrl:i.baseUrl},m=Le(e,{send:h,layers:r,store:We,ownsAddress:a,facts:w,
isDark:d},s),f=new V(n,m,c,s);return qe(t,s),t.on("msg:custom",y=>{if(y.typefaces)
return;f.answered(),Pe(o.stills);let g=!("ready"in m.root.dataset);m.show(y),g&&
Re(m.root,t.widget_manager)}),_e(m.paintTheme,s),je(e,m.root,s),m.hello(),()=>h(
{type:"goodbye"})}var rs={render:vt};export{rs as default};
