/* Written from widgets/web by `make bundles`. */
(()=>{var{scope:i}=self.registration,w=`stonehenge:${i}:`,p=`${w}site`,d=["app.webmani\
fest","icon.png","licences.txt"],r=/parts\/[\w-]+-[0-9a-f]{12}\.\w+/g,y=24e4,f=(t,a)=>fetch(
t,{cache:a,signal:AbortSignal.timeout(y)}),m=t=>t.match(/id="?settings"?>.*?<\/script>/s)?.[0].
match(r)??[];async function h(t,a){let n=await f(t,a),s=new Uint8Array(await n.arrayBuffer()),
e=[...new Uint8Array(await crypto.subtle.digest("SHA-256",s),0,6)].map(g=>g.toString(
16).padStart(2,"0")).join("");if(!t.includes(`-${e}.`))throw new Error(`${t} is \
not whole.`);if(!(s[0]===31&&s[1]===139))return new Response(s,n);let u=new Blob(
[s]).stream().pipeThrough(new DecompressionStream("gzip"));return new Response(u,
{headers:{"Content-Type":"application/wasm",Unpacked:"1"}})}async function k(t){
let a=await f(i,"no-cache"),n=await a.text(),s=m(n);if(!s.length)return;for(let e of s)
await t.match(e)||await t.put(e,await h(e,"force-cache").catch(()=>h(e,"reload")));
await t.put(i,new Response(n,a)),await Promise.allSettled(d.map(e=>t.add(e)));let c=s+
(await navigator.locks.query()).held.map(({name:e})=>e);for(let{url:e}of await t.
keys())e.match(r)&&!c.includes(e.match(r)[0])&&await t.delete(e);for(let e of await caches.
keys())e.startsWith(w)&&e!==p&&await caches.delete(e)}var l=t=>caches.match(t,{cacheName:p});
async function E(){let t=await l(i);return!!t&&(await Promise.all(m(await t.text()).
map(l))).every(Boolean)}var o;self.addEventListener("message",t=>{let a=async()=>t.
source.postMessage({isKept:await E()});o??=caches.open(p).then(k).catch(()=>{}).
finally(()=>o=null),t.waitUntil(Promise.all([a(),o.then(a)]))});self.addEventListener(
"install",()=>self.skipWaiting());self.addEventListener("activate",t=>t.waitUntil(
self.clients.claim()));self.addEventListener("fetch",t=>{let a=t.request.url.split(
/[?#]/)[0].replace(/\/index\.html$/,"/"),n=a.slice(i.length);if(!a.startsWith(i)||
!/^(parts\/|$)/.test(n)&&!d.includes(n))return;let s=async()=>await caches.match(
a)??Response.error(),c=()=>n?caches.match(a):l(a);t.respondWith(c().then(e=>e??fetch(
t.request).catch(s)))});})();
