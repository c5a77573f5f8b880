/* Written from widgets/web by `make bundles`. */
var Je="Your last move may not have reached the game. If it is missing, play it \
again.",Qe=["pick","hide"],Xe="What you did last may not have been saved. If it \
is missing, do it again.";function se(t){let e=t.filter(({type:s,action:n})=>s===
"act"&&!Qe.includes(n));return e.some(({action:s})=>s==="move"||s==="typed")?Je:
e.length?Xe:""}var D=class{#e=[];#s=0;#t="";constructor(e,s){Object.assign(this,
{root:e,key:`stonehenge-unanswered:${s}`});try{this.#t=sessionStorage.getItem(this.
key)??""}catch{}}has(e){return this.#e.includes(e)}add(e){e.serial=++this.#s,this.#e.
push(e),this.#n()}forget(){this.#e=[]}settle({answers:e,isPreview:s}){s&&this.forget();
let n=this.#e.findIndex(({serial:i})=>i===e)+1,o=this.#e.splice(0,n).slice(0,-1);
this.#t||=se(o),this.#n()}takeWarning(){let e=this.#t;return this.#t="",e&&this.#n(),
e}#n(){this.root.dataset.unanswered=this.#e.length;let e=this.#t||se(this.#e);try{
e?sessionStorage.setItem(this.key,e):sessionStorage.removeItem(this.key)}catch{}}};var R=class{constructor(){this.element=document.createElement("div"),this.element.
className="sh-banner",this.element.setAttribute("role","alert")}show(e,s){if(this.
text===e||(this.element.textContent=this.text=e,!s))return;let n=Object.assign(document.
createElement("button"),{textContent:s.label});n.onclick=()=>s.use(n),this.element.
append(n)}};var ne="[data-secrets] [data-move], [data-deliberate] button";var oe=(t,e)=>Object.assign(document.createElement(t),e);function ie(t,e){let s,
n,o;function i(a,{x:l,y:u}){let r=a.getAttribute("aria-label")||a.title||a.textContent,
d=oe("button",{type:"button",className:"sh-primary",textContent:r});a.dataset.move&&
(d.dataset.move=a.dataset.move),d.onclick=v=>{v.stopPropagation(),a.focus({preventScroll:!0}),
a.click()},o=oe("div",{className:"sh-again"}),o.setAttribute("role","alert"),o.append(
"Did you mean this?",d),t.prepend(o);let[g,{width:w,height:p}]=[t,o].map(v=>v.getBoundingClientRect()),
m=u-48-p>Math.max(0,g.top),y=Math.max(0,Math.min(l-g.left-w/2,g.width-w));o.style.
left=`${y}px`,o.style.top=`${(m?u-48-p:u+48)-g.top}px`}t.addEventListener("point\
erup",({x:a,y:l})=>{n=s&&Math.hypot(a-s.x,l-s.y)<=32,s={x:a,y:l}});function c(a){
if(o?.contains(a.target))return;o?.remove();let l=a.target.closest(ne),u=a.detail>
0;!l||!u||!n||(a.stopPropagation(),i(l,s))}return t.addEventListener("click",c,{
capture:!0}),(a,l)=>{o?.remove();let u=e.getRootNode().activeElement;if(!(a.isAnswer||
u!==l)||!e.contains(u)||!u.matches(ne))return;let d=u.closest("[data-deliberate]")??
e.querySelector(".sh-choices");d.tabIndex=-1,d.focus({preventScroll:!0})}}function Y({nodeName:t,dataset:e,name:s}){return t==="svg"?t:`${t}:${e?.key??e?.
own??e?.action??s??""}`}var ae=new WeakMap;function G(t,e,s){let n=new Map;for(let o of s){
let i=l=>[...l.querySelectorAll(o.localName)].filter(u=>L(u,l)===L(o,t)),[c,a]=[
o,t.contains(o)&&i(e)[i(t).indexOf(o)]];for(;a&&a!==e;[c,a]=[c.parentNode,a.parentNode])
!n.has(a)&&![...n.values()].includes(c)&&n.set(a,c)}le(t,e,{held:s,pins:n})}var ce=new WeakMap;
function re(t,e){for(let s of t.querySelectorAll("svg[data-own]")){if(s.firstChild&&
ce.get(s)===s.dataset.own)continue;ce.set(s,s.dataset.own);let n=s.cloneNode();n.
innerHTML=e[s.dataset.own]??"",G(s,n,new Set)}}var L=(t,e)=>t===e?"":L(t.parentNode,
e)+Y(t);function le(t,e,s){let n=[...e.childNodes],o=n.map(l=>{let u=s.pins.get(
l);return u?.parentNode===t?u:void 0}),i=new Map;for(let l of t.childNodes){if(o.
includes(l))continue;let u=Y(l);i.has(u)?i.get(u).push(l):i.set(u,[l])}let c=n.map(
(l,u)=>o[u]??i.get(Y(l))?.shift());for(let l of i.values())l.forEach(u=>u.remove());
let a=t.firstChild;n.forEach((l,u)=>{let r=c[u],d=r??l.cloneNode(!0);d===a||o[u]?
a=d.nextSibling:t.insertBefore(d,a),r&&!ae.get(r)?.isEqualNode(l)&&Ze(r,l,s),ae.
set(d,l)})}function Ze(t,e,s){if(t.nodeType!==Node.ELEMENT_NODE){t.nodeValue=e.nodeValue;
return}let o=t.matches("input:not([type=file]), textarea, select")&&tt(t,e,s.held.
has(t));for(let{name:i}of[...t.attributes])!e.hasAttribute(i)&&!et(t,i)&&t.removeAttribute(
i);for(let{name:i,value:c}of e.attributes)t.getAttribute(i)!==c&&t.setAttribute(
i,c);"own"in t.dataset||le(t,e,s);for(let[i,c]of Object.entries(o))t[i]!==c&&(t[i]=
c)}var et=(t,e)=>e==="open"||e==="tabindex"&&t===t.getRootNode().activeElement;function tt(t,e,s){
return t.matches("select")?{value:(s?t:e).value}:t.matches("[type=checkbox], [ty\
pe=radio]")?{checked:!s&&t.defaultChecked!==e.defaultChecked?e.defaultChecked:t.
checked}:{value:!s&&t.defaultValue!==e.defaultValue?e.defaultValue:t.value}}var M="stonehenge:",st=/^1:(value:)?/;function x(t,e){try{return t()??e}catch{return e}}var he=t=>t.startsWith("2:tab-"),
j=t=>he(t)?sessionStorage:localStorage,K=t=>t.slice(M.length).replace(st,""),ue=t=>x(
()=>j(t).getItem(M+t),null),fe=t=>x(()=>JSON.parse(ue(`2:${t}`)),null),de=!1;function pe(){
de||navigator.storage?.persist?.().catch(()=>{}),de=!0}var P=class{#e=new Map;constructor(e){
this.shelf=e}get isFull(){return this.#e.size>0}greeting(){let e=["localStorage",
"sessionStorage"].flatMap(s=>x(()=>Object.entries(window[s]),[])).filter(([s])=>s.
startsWith(M)).map(([s,n])=>[K(s),n]);return{stored:Object.fromEntries([...e,...this.#e]),
shelf:this.shelf}}change(e={}){let s=Object.entries(e),n=s.every(([,i])=>i===null);
for(let[i,c]of s)this.#e.set(i,c),n&&x(()=>this.#s(i,c));let o=[...this.#e].sort(
(i,c)=>(i[1]===null)-(c[1]===null));x(()=>o.forEach(([i,c])=>this.#s(i,c)))}#s(e,s){
let n=M+e;s===null?j(e).removeItem(n):j(e).setItem(n,s),this.#e.delete(e);let o=new StorageEvent(
"storage",{key:n,storageArea:j(e)});dispatchEvent(Object.assign(o,{writer:this}))}follow(e,s){
let n=new Set,o,i=()=>{clearTimeout(o),o=null;let a=Object.fromEntries([...n].map(
l=>[l,ue(l)]));n.size&&!e.aborted&&s(a),n.clear()},c=({key:a,writer:l})=>{!a?.startsWith(
`${M}2:`)||l===this||he(K(a))||(n.add(K(a)),o??=setTimeout(i,200))};return addEventListener(
"storage",c,{signal:e}),i}};var me="textarea, input:not([type=checkbox], [type=radio], [type=file], [name=mo\
ve])",$=class{#e=new Map;#s=new WeakMap;#t=[];constructor(e,s,n){Object.assign(this,
{asks:e,content:s,key:`stonehenge-drafts:${n}`}),this.#t=x(()=>[...JSON.parse(sessionStorage.
getItem(this.key))],[])}edit(e){this.#e.set(e,null),this.#o()}send(e,s){for(let n of e)
this.#e.has(n)&&this.#e.set(n,s),this.#s.set(n,n.value)}held({answers:e}){for(let[
o,i]of this.#e)o.isConnected&&(!i||this.asks.has(i))||(e&&e!==i?.serial&&this.#t.
push(...this.#n([o])),this.#e.delete(o));let s=this.content.getRootNode().activeElement,
n=s?.matches("textarea, input:not([type=checkbox], [type=radio])");return new Set(
[...n?[s]:[],...this.#e.keys()])}clear(e){let s=this.#e.has(e)?this.#s.get(e)??"":
e.value;e.value.startsWith(s)&&e.setRangeText("",0,s.length),this.#s.delete(e)}retype(){
for(let[e,s]of this.#t.splice(0)){let o=[...this.content.querySelectorAll(me)].find(
i=>L(i,this.content)===e);o&&(o.value=s,o.dispatchEvent(new Event("input",{bubbles:!0})))}
this.#o()}#n(e){return e.filter(n=>this.content.contains(n)&&n.matches(me)).map(
n=>[L(n,this.content),n.value])}#o(){let e=[...this.#t,...this.#n([...this.#e.keys()])];
x(()=>sessionStorage.setItem(this.key,JSON.stringify(e)))}};function ge(t){function e(s){for(let n of t.querySelectorAll("[data-opens][open]"))
n.open=n===s}t.addEventListener("click",({target:s})=>{let n=s.closest("[data-op\
ens]"),o=s.closest("button, a")?.matches(":not([aria-pressed], [data-pick], deta\
ils *)"),i=s.closest(".sh-drawer, .sh-panels"),c=a=>getComputedStyle(a).position===
"absolute";if(n)e(n);else{if(!t.querySelector("[data-opens][open]")||i&&!o)return;
[...t.querySelectorAll(".sh-drawer, .sh-panels")].some(c)&&e()}}),t.addEventListener(
"keydown",({key:s})=>{s==="Escape"&&(t.querySelector("[data-opens][open] > summa\
ry")?.focus(),e())})}var nt=["[data-first]",".sh-choices :is([data-move], .sh-primary)",".sh-choices \
button",".sh-choices",".sh-body"];function ye(t,e){t.tabIndex=-1;for(let n of["k\
eydown","keypress","keyup"])t.addEventListener(n,o=>o.stopPropagation());let s=({
target:n})=>{n instanceof Element&&t.contains(n)&&(n.dataset.lmSuppressShortcuts=
"")};addEventListener("keydown",s,{capture:!0,signal:e})}function we(t,e){let s=t.
getRootNode(),n=t.contains(s.activeElement)?s.activeElement:null,o=n?.matches(":\
focus-visible");if(e(),!n)return;let i=n.matches(".sh-choices, .sh-body");if(n===
s.activeElement&&!n.disabled&&!i)return;let c=nt.map(a=>t.querySelector(a)).find(
Boolean);c.matches(".sh-body")&&(c.tabIndex=-1),c.focus({preventScroll:!o})}var ve="[data-hides]:enabled";function be(t){return t.addEventListener("click",({
target:e})=>{e.closest(ve)&&t.classList.add("sh-hiding")}),e=>{let s=t.querySelector(
ve);s?e.isAnswer&&t.matches(".sh-hiding")&&s.click():t.classList.remove("sh-hidi\
ng")}}function ke(t){window.speechSynthesis&&(speechSynthesis.cancel(),speechSynthesis.
speak(Object.assign(new SpeechSynthesisUtterance(t),{lang:"en-GB"})))}function Se(t,e){
let s=Object.assign(document.createElement("textarea"),{value:t,readOnly:!0});s.
className="sh-unseen",e.after(s),s.select();let n=document.execCommand("copy");s.
remove(),e.focus({preventScroll:!0});let o=Object.assign(document.createElement(
"p"),{className:"sh-toast",role:"alert"});o.textContent=n?"Copied.":`It could no\
t be copied: ${t}`,e.closest(".sh-page").append(o),setTimeout(()=>o.remove(),n?2e3:
10*2e3)}async function ot({name:t,url:e}){let s=URL.createObjectURL(await(await fetch(e)).
blob());Object.assign(document.createElement("a"),{href:s,download:t}).click(),setTimeout(
()=>URL.revokeObjectURL(s),6e4)}function it({html:t}){document.querySelector("if\
rame.sh-printer")?.remove();let e=Object.assign(document.createElement("iframe"),
{className:"sh-printer"});e.setAttribute("aria-hidden","true"),e.onload=()=>e.contentWindow.
print(),e.srcdoc=t,document.body.append(e)}var Ee=new WeakSet;function q(t,e){if(!Ee.
has(t)){if(Ee.add(t),t.kind==="download")return ot(t);if(t.kind==="print")return it(
t);e.change(t.changes)}}var xe=({type:t,value:e,checked:s})=>t==="checkbox"&&!s?"":e;function at(t){if(!t)
return{};let e={};for(let s of t.elements){let{name:n,type:o,checked:i}=s;!n||o===
"file"||o==="radio"&&!i||(e[n]=xe(s))}return e}var ct=150,rt=40;function Oe(t,{ask:e,
drafts:s,warn:n,switchTheme:o}){let i,c;function a(){let r=c;clearTimeout(i),i=c=
null;let d=r?.closest("[data-change]");d&&l(r,d.dataset.change,d===r?xe(r):"")}function l(r,d,g="",w){
a();let p=r.closest("form"),m=r.closest("[data-at]")?.dataset.at??"",y={type:"ac\
t",action:d,value:g,at:m,form:at(p)};s.send(p?.elements??[r],y),e(y,w)}function u(r){
r.preventDefault();let d=r.target.closest("form");d.dataset.submit&&d.reportValidity()&&
l(d,d.dataset.submit)}t.addEventListener("click",r=>{let d=r.target.closest("but\
ton, a[href^='#']");if(!d)return;if(d.matches("a")){r.preventDefault(),r.stopPropagation(),
a(),e({type:"go",route:d.getAttribute("href").slice(1)});return}if(r.detail===2&&
!("repeat"in d.dataset))return r.preventDefault();if(d.matches("form [type=submi\
t]"))return u(r);d.dataset.speak&&ke(d.dataset.speak),d.dataset.copy&&Se(d.dataset.
copy,d);let{download:g,url:w}=d.dataset;g&&q({kind:"download",name:g,url:w});let{
move:p,pick:m,action:y,value:v}=d.dataset,b=p??d.dataset.try;b!==void 0?l(d,"mov\
e",b):m!==void 0?l(d,"pick",m):y?l(d,y,v):"themeSwitch"in d.dataset&&o()}),t.addEventListener(
"submit",u),t.addEventListener("keydown",r=>{let d=r.target.matches("form input:\
not([type=file])");r.key==="Enter"&&d&&!r.isComposing&&u(r),r.key==="Escape"&&t.
querySelector("[data-escape]")?.click();let g=r.target.matches(":is(button, a):n\
ot([data-repeat])");r.key==="Enter"&&r.repeat&&g&&r.preventDefault()}),t.addEventListener(
"input",({target:r})=>{if(r.type!=="file"){if(c!==r&&a(),s.edit(r),c=r,r.matches(
"select, [type=checkbox], [type=radio]"))return a();if(r.type==="range")return void(i??=
setTimeout(a,rt));clearTimeout(i),i=setTimeout(a,ct)}}),t.addEventListener("chan\
ge",async({target:r})=>{let d=r.dataset.upload&&r.files[0];d&&(d.size>Number(r.dataset.
limit)?n(r.dataset.tooLarge):l(r,r.dataset.upload,d.name,await d.arrayBuffer()),
r.value="")})}var O=(t,e=0)=>[t,e,.09],W=(...t)=>t.map((e,s)=>[e,s*.13,.7]),lt={move:[O(220,.25)],
pop:[O(330)],drop:[O(196,.2)],flip:[O(520)],roll:[O(420),O(360,.08),O(300,.19)],
leave:[O(260)],on:W(523),right:W(523,784),wrong:[[147,0,.22]],over:W(392,330,262),
won:W(392,523,659,784,1047)},dt=.07,N;function ht(t){if(navigator.userActivation?.
hasBeenActive!==!1){N??=new AudioContext,N.resume();for(let[e,s,n]of t){let o=N.
currentTime+s,i=new OscillatorNode(N,{type:"triangle",frequency:e}),c=new GainNode(
N,{gain:0});c.gain.setValueAtTime(0,o).linearRampToValueAtTime(dt,o+.008),c.gain.
exponentialRampToValueAtTime(1e-4,o+n),i.connect(c).connect(N.destination),i.start(
o),i.stop(o+n)}}}var F=class{follow(e,s){let[n,o]=[this.cue,e?.dataset.sound],i=e===
this.table;if(Object.assign(this,{table:e,cue:o}),o===void 0||!i)return;let a=lt[(n===
void 0?"on":o!==n&&o)||s[0]?.effect];a&&ht(a)}};var V=720,ut=1590,Te=30,ft=t=>`${100*t/V}%`,pt={pop:{scale:[.2,1.15,1],opacity:[
0,1,1]},drop:{transform:["translateY(-60%)","none"],opacity:[0,1]},flip:{scale:[
"0 1","1 1"]},roll:{rotate:["-400deg","20deg","0deg"],scale:[.4,1.25,1]},leave:{
scale:[1,1.5],opacity:[1,0]},move:{}};function Ae(t,[e,s],[n,o]){t.className="sh\
-ghost";let i={left:e-n/2,top:s-o/2,width:n,height:o};for(let[c,a]of Object.entries(
i))t.style[c]=ft(a);return t}var U=class{constructor(e){this.layers=e,this.sound=
new F,this.element=document.createElement("div"),this.element.inert=!0,this.flights=
[],this.ghosts=document.createElement("div"),this.element.append(...e.elements,this.
ghosts)}get pixels(){return this.layers.elements[0].width}fit(e){let s=Math.min(
ut,Te*Math.round(e*devicePixelRatio/Te));if(s<=this.pixels*1.1)return!1;for(let n of this.
layers.resize(s))n.setTransform(s/V,0,0,s/V,0,0);return!0}animate(e){if(this.sound.
follow(this.element.closest(".sh-table"),e),!e.length||matchMedia("(prefers-redu\
ced-motion: reduce)").matches)return;let s=Math.max(...e.map(({path:i})=>i.length)),
n={duration:Math.min(620,300+12*s),easing:"ease-in-out"},o=document.createElement(
"div");this.land(),this.ghosts.append(o);for(let{svg:i,size:c,effect:a,path:l}of e){
let u=l.at(-1);a!=="leave"&&o.prepend(Ae(this.background(u,c),u,c));let r=Ae(document.
createElement("div"),u,c);r.innerHTML=i,o.append(r);let d=p=>p.map((m,y)=>`${100*
(m-u[y])/c[y]}%`),g=[l[0],...l.slice(l.length>1)].map(p=>d(p).join(" ")),w=r.animate(
{translate:g,...pt[a]},{...n,fill:"both"});w.onfinish=()=>o.isConnected&&this.land(),
this.flights.push(w)}}land(){for(let e of this.flights.splice(0))e.cancel();for(let e of this.
ghosts.querySelectorAll("canvas"))e.width=0;this.ghosts.replaceChildren()}background([
e,s],[n,o]){let i=this.pixels/V,c=document.createElement("canvas");Object.assign(
c,{width:n*i,height:o*i});let a=[(n/2-e)*i,(o/2-s)*i];return c.getContext("2d").
drawImage(this.layers.elements[0],...a),c}};var mt=5e3,J="This browser will not save more. Delete some saved games, or downl\
oad your work.",Ie=()=>location.href.split("#")[0],Le=()=>`${new Date().toDateString()}\
 ${new Date().getTimezoneOffset()}`,Q=t=>t.replace(/\?rules$/,""),X=()=>{try{return decodeURIComponent(
location.hash.slice(1))}catch{return location.hash.slice(1)}};function Ne(t,e,s){
let{store:n,ownsAddress:o}=e,[i,c]=[document.createElement("div"),document.createElement(
"div")],[a,l]=[new R,new U(e.layers)];i.className=`sh-page tex2jax_ignore mathja\
x_ignore ${o?"sh-whole":"sh-cell"}`,i.append(a.element,c),t.append(i);let u={},r=new D(
i,n.shelf),[d,g]=[ie(i,c),be(i)],w=new $(r,c,n.shelf),p=null,m={},y;function v(h,f){
let S={now:Date.now(),minutesEast:-new Date().getTimezoneOffset()};y=Le(),e.send(
Object.assign(h,S,{isFull:n.isFull}),f)}function b(h,f){Ge(),r.add(h),h.type!=="\
hello"&&a.text!==J&&a.show(""),h.type==="act"&&o&&pe(),v(h,f)}function k(h=o?X():
null){let f={...n.greeting(),...e.facts,isRepeat:"ready"in i.dataset};b({type:"h\
ello",route:h,address:Ie(),...f})}function T(h,f=[]){r.forget(),k(h);for(let[S,A]of f)
b(S,A)}function _(){let h=i.querySelector(".sh-theme")&&fe("theme"),f=e.isDark()??
matchMedia("(prefers-color-scheme: dark)").matches,S=["dark","light"].includes(h)?
h:f?"dark":"light";i.dataset.theme!==S&&(i.dataset.theme=S)}let H={focus:({selector:h})=>c.
querySelector(h)?.focus({preventScroll:!0}),clear:({selector:h})=>c.querySelectorAll(
h).forEach(f=>w.clear(f)),wipe:({selector:h})=>c.querySelectorAll(h).forEach(f=>f.
value=""),reveal:({selector:h,block:f="center"})=>c.querySelector(h)?.scrollIntoView(
{block:f}),top:()=>i.getBoundingClientRect().top<0&&i.scrollIntoView()},Be={label:"\
Saved games",use:()=>b({type:"go",route:"saved"})};function ze(h){let f=Object.assign(
document.createElement("template"),{innerHTML:h.html}),S=c.getRootNode().activeElement;
h.isAnswer&&r.settle(h),we(c,()=>{G(c,f.content,w.held(h));let E=c.querySelector(
"[data-own=canvases]");E&&l.element.parentNode!==E&&E.replaceChildren(l.element),
l.animate(h.motions),Object.assign(u,h.icons),re(c,u),g(h)}),d(h,S);let A=!h.isPreview&&
r.takeWarning();A&&a.show(A,{label:"OK",use:()=>a.show("")});let C=n.isFull;for(let E of h.
requests)E.kind in H?H[E.kind](E):q(E,n);C&&n.change(),n.isFull&&!A?a.show(J,o&&
Be):a.text===J&&a.show(""),n.isFull!==C&&v({type:"stored"});let I=!h.isPreview&&
!("ready"in i.dataset);I&&_(),o&&He(h,I),!I&&p!==null&&Q(h.route)!==Q(p)&&H.top(),
p=h.route,h.isPreview||w.retype(),I&&(i.dataset.ready="")}function He({route:h,title:f,
answers:S},A){if(document.title!==f&&(document.title=f),h===X()||r.has(m))return;
let C=A||p===null||S&&S===m.serial,I=h!==p&&h===Q(p??""),E=C||I?"replaceState":h!==
p&&"pushState";E&&history[E](null,"",`${Ie()}#${h}`)}function ee(){document.hidden||
(c.querySelector("[data-pulse]")&&e.send({type:"pulse"}),y&&y!==Le()&&v({type:"s\
tored"}))}ye(i,s),ge(i),Oe(i,{ask:b,drafts:w,warn:h=>a.show(h),switchTheme(){let h=i.
dataset.theme==="dark"?"light":"dark",f={"2:theme":JSON.stringify(h)};n.change(f),
_(),v({type:"stored",changes:f})}});let Ye=()=>b(m={type:"go",route:X()});o&&addEventListener(
"hashchange",Ye,{signal:s}),document.addEventListener("visibilitychange",ee,{signal:s});
let Ge=n.follow(s,h=>{_(),v({type:"stored",changes:h})}),Ke=setInterval(ee,mt),te=new ResizeObserver(
()=>l.fit(l.element.clientWidth)&&k());return te.observe(l.element),s.addEventListener(
"abort",()=>(clearInterval(Ke),te.disconnect())),_(),l.fit(Math.min(t.clientWidth||
innerWidth,innerHeight-70)),{root:i,banner:a,store:n,hello:k,startAfresh:T,show:ze,
paintTheme:_}}function Z(){let t=()=>Object.assign(document.createElement("canvas"),{width:1,height:1}),
e=[t(),t()],s=e.map(n=>n.getContext("2d"));return{elements:e,resize(n){for(let o of e)
o.width=o.height=n;return s},paint(n){for(let[o,i]of n){let c=s[o];for(let[a,l]of i)
a==="set"?c[l[0]]=l[1]:c[a](...l)}}}}var gt="Your game is saved as you see it here, and this tab keeps what you type.",
yt="This browser's storage is full or blocked, so your latest work is not saved.",
_e="The server is not answering.",B="The connection is lost, and this page is tr\
ying again.",wt="This page has gone to sleep.",vt="The kernel has stopped: run t\
he cell again. Your game resumes, or is listed under New game.",z=class{constructor(e,s,n,o){
Object.assign(this,{kernel:e,page:s,isVoila:n});let i=[e.connectionStatusChanged,
e.statusChanged];for(let r of i)r.connect(this.check,this);e.anyMessage.connect(
this.greetAfterError,this);let c=()=>document.hidden||this.rejoin(),a=()=>this.isOpen||
c(),l=[setInterval(c,2e4),setInterval(a,2e3)],u=({type:r})=>{this.touchedAt=Date.
now(),(r==="visibilitychange"||!this.isOpen)&&c()};for(let r of["visibilitychang\
e","pointerdown","keydown"])document.addEventListener(r,u,{capture:!0,signal:o});
o.addEventListener("abort",()=>{this.stopWaiting(),l.forEach(clearInterval);for(let r of i)
r.disconnect(this.check,this);e.anyMessage.disconnect(this.greetAfterError,this)})}get(e){
let{baseUrl:s,token:n}=this.kernel.serverSettings,o=document.cookie.match(/\b_xsrf=([^;]*)/)?.[1]??
"",i=n?{Authorization:`token ${n}`}:{"X-XSRFToken":o},c=`${s}api${e}?no_track_ac\
tivity=1`;return fetch(c,{cache:"no-store",headers:i}).catch(()=>null)}async rejoin(){
if(this.isVoila?this.isDead&&!this.isWanted:this.isOpen||this.isDead)return;let e=(await this.
get(`/kernels/${this.kernel.id}`))?.status;this.wasAway=!e||e>=500||this.wasAway&&
e!==200,(e===404||this.isVoila&&this.wasAway&&e===403)&&(this.isDead=!0),this.isDead&&
this.check(),this.isDead&&this.isVoila&&this.isWanted&&!this.page.store.isFull&&
this.reload(),e===200&&this.kernel.connectionStatus==="disconnected"&&this.kernel.
reconnect().catch(()=>{})}get isWanted(){return this.wasAway||Date.now()-this.touchedAt<
6e4}async reload(){let e=await this.get("");!(e?.ok&&await e.json().catch(()=>null))?.
version||this.isLeaving||(this.isLeaving=!0,location.reload())}get isOpen(){return!this.
isDead&&this.kernel.connectionStatus==="connected"}warn(e){let{banner:s,store:n}=this.
page,i=this.isVoila&&e!==B&&{label:"Reconnect",use:()=>this.reload()};s.show(`${e}\
 ${n.isFull?yt:gt}`,i)}check(){let{banner:e,hello:s}=this.page;/restarting|dead/.
test(this.kernel.status)&&(this.isDead=!0),this.isDead&&!this.isVoila?e.show(vt):
this.isOpen?e.text?.startsWith(B)&&s():this.warn(this.isDead?wt:B)}greetAfterError(e,{
msg:s}){s.header.msg_type==="execute_reply"&&s.content.status==="error"&&this.timer&&
this.page.startAfresh()}asked(){let{banner:e,store:s}=this.page;this.isOpen||this.
check();let n=()=>!this.isVoila&&this.kernel.status==="busy",o=()=>e.text&&!s.isFull||
n()||this.warn(_e);this.timer??=setTimeout(o,8e3),this.doubt??=setTimeout(()=>this.
rejoin(),700)}stopWaiting(){clearTimeout(this.timer),clearTimeout(this.doubt),this.
timer=this.doubt=null}answered(){let{banner:e}=this.page;this.stopWaiting(),[_e,
B].some(s=>e.text?.startsWith(s))&&e.show("")}};async function bt(t,e){return t.isShown?e.create_view(t):(t.isShown=!0,{el:t.canvas,
remove:()=>t.isShown=!1})}var Me=0;async function Ce(t,e){let s=t.widget_manager,
n=t.get("_layers").map(a=>a.replace("IPY_MODEL_","")),o=await Promise.all(n.map(
a=>s.get_model(a))),i=await Promise.all(o.map(a=>bt(a,s)));function c(a){for(let l of o)
l.set({width:a,height:a});return o.map(l=>l.ctx)}return Me+=1,e.addEventListener(
"abort",()=>{for(let a of i)a.remove();--Me||c(1)}),{elements:i.map(a=>a.el),resize:c}}var kt=`body[data-jp-theme-light=false], html[theme=dark], body.vscode-dark, bod\
y.dark,
  body.vscode-high-contrast:not(.vscode-high-contrast-light), .v-application.the\
me--dark`,De=()=>!!document.querySelector(kt);function Re(t,e){return t.addEventListener(
"abort",()=>e.disconnect()),e}function je(t,e){let s=["data-jp-theme-light","the\
me","class"],n=Re(e,new MutationObserver(t));for(let o of[document.documentElement,
document.body])n.observe(o,{attributeFilter:s})}function Pe(t){window!==window.top&&
t.style.setProperty("--window",`${screen.availHeight-140}px`)}function $e(t,e){let s=Object.
assign(document.createElement("div"),{innerHTML:e,hidden:!0});return setTimeout(
()=>s.hidden=!1,2500),e&&t.append(s),s}function qe(t,e,s){function n(){let o=t.style.
height&&t.style.height!=="auto";e.style.setProperty("--screen",o?`${t.offsetHeight}\
px`:""),e.style.setProperty("--shortest",o?"200px":"")}Re(s,new ResizeObserver(()=>requestAnimationFrame(
n))).observe(t)}function We(t){if(document.getElementById(t))return;let s=[`.${t}`,
`.jp-OutputArea-child:has(> * > .${t})`].map(n=>`${n} { display: none }`).join("");
document.head.append(Object.assign(document.createElement("style"),{id:t,textContent:s}))}
function Fe(t,e){let s=t.closest(".jp-Notebook"),n=e.context?.model;if(!n?.getMetadata(
"stonehenge")?.start_at_top)return;let o=s?.querySelector(".jp-Cell.jp-mod-activ\
e");!(Number(o?.dataset.windowedListIndex)===n.cells.length-1)||s.querySelector(
".sh-page")!==t||(s.querySelector(".jp-Cell").focus({preventScroll:!0}),s.querySelector(
".jp-WindowedPanel-outer")?.scrollTo(0,0),t.scrollIntoView({block:"nearest"}))}var Ve="sh-typefaces";function Ue(t,e){if(document.getElementById(Ve))return;let s=Object.
assign(document.createElement("style"),{id:Ve});document.head.append(s),t.on("ms\
g:custom",({typefaces:n})=>n&&(s.textContent=n)),e.addEventListener("abort",()=>s.
textContent||s.remove());try{t.send({type:"typefaces"})}catch{s.remove()}}var Et=["hello","go","act"];async function xt(t,e,s,n){let o=JSON.parse(document.
getElementById("jupyter-config-data")?.textContent??"{}"),i=t.get("_settings"),c=i.
inKernel&&o.baseUrl&&t.widget_manager?.kernel,a=c&&"kernelId"in o,l=!!(i.isApp&&
a),u=Math.random();function r(k,T){if(Et.includes(k.type))y?.asked();else if(y?.
isOpen===!1)return;try{t.send({...k,view:u},void 0,T?[T]:[])}catch{y?.check()}}let g=c&&
t.get("_layers").length?await Ce(t,n).catch(Z):Z();e.classList.toggle("sh-widget",
!l);let w=()=>l?void 0:De(),p={baseUrl:o.baseUrl,paintsItself:"paint"in g},m=Ne(
e,{send:r,layers:g,store:s,ownsAddress:l,facts:p,isDark:w},n),y=c?new z(c,m,a,n):
null,v=$e(e,t.get("_stand_in"));function b(k){if(k.typefaces)return;y?.answered(),
v.remove(),We(i.stills);let T=!("ready"in m.root.dataset);g.paint?.(k.paint??[]),
m.show(k),T&&c&&Fe(m.root,t.widget_manager),k.hasMoved&&!T&&(t.set("_moves",t.get(
"_moves")+1),t.save_changes())}t.on("msg:custom",b),n.addEventListener("abort",()=>{
t.off("msg:custom",b),r({type:"goodbye"})}),Ue(t,n),je(m.paintTheme,n),qe(e,m.root,
n),c||Pe(m.root),m.hello()}var fs=()=>{let t;return{async render({model:e,el:s}){
let n=new AbortController;return t??=new P(e.get("_settings").shelf),await xt(e,
s,t,n.signal),()=>n.abort()}}};export{fs as default};
