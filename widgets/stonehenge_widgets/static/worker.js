/* Written from widgets/web by `make bundles`. */
async function d(e,t="force-cache",o=()=>{}){let s=await fetch(e,{cache:t});if(!s.
ok)throw new TypeError(`A download failed (${s.status}).`);if(s.headers.has("Unp\
acked"))return s;let c=new TransformStream({transform:(a,n)=>(o(a.length),n.enqueue(
a))}),i=s.body.pipeThrough(c).pipeThrough(new DecompressionStream("gzip"));return new Response(
i,{headers:{"Content-Type":"application/wasm"}})}var p=(e,t)=>t&&!e.startsWith("\
data:")?`${e}?${Date.now()}`:e;var A="https://parts.invalid/",S=65536;function h(e,t=!1){console.error(e),postMessage(
{failure:t?"download":"python"})}function T({parts:e,sizes:t,tries:o}){let s=t.wasm+
t.core+1,c=0,i=n=>postMessage({share:(c+=n)/s}),a=n=>d(e[n],o?"no-cache":void 0,
i);return Promise.all([import(p(e.loader,o)),import(p(e.runtime,o)),WebAssembly.
compileStreaming(a("wasm")),a("core").then(n=>n.blob()),e.snapshot&&a("snapshot").
then(n=>n.arrayBuffer())])}async function k(e){let t=await T(e).catch(r=>(h(r,!(r instanceof
WebAssembly.CompileError||r instanceof ReferenceError)),new Promise(()=>{}))),[{
loadPyodide:o},s,c,i,a]=t;postMessage({share:1}),WebAssembly.instantiateStreaming=
async(r,M)=>{let l=await WebAssembly.instantiate(c,M).catch(h),{memory:f}=l.exports,
u=(a?.byteLength??0)-f.buffer.byteLength;return u>0&&f.grow(Math.ceil(u/S)),{instance:l,
module:c}},self.fetch=async()=>new Response(i);let n=await o({indexURL:A,createPyodideModule:s.
default,lockFileContents:{info:{abi_version:"2026_0"},packages:{}},_loadSnapshot:a}),
g=r=>postMessage({frame:r}),b=r=>E(e.parts[r]);return n.pyimport("stonehenge_wid\
gets.site.host").start(g,b,JSON.stringify(e.late))}var m=new Set;function E(e){let t=new XMLHttpRequest;
postMessage({isFetching:!0});try{return t.open("GET",p(e,m.has(e)),!1),m.add(e),
t.responseType="arraybuffer",t.send(),new Uint8Array(t.response)}catch{return new Uint8Array}finally{
setTimeout(()=>postMessage({isFetching:!1}))}}var y;async function R({settings:e,
message:t,file:o}){e&&(y=await k(e)),t?await y(JSON.stringify(t),o&&new Uint8Array(
o)):postMessage({isReady:!0})}var w=Promise.resolve();onmessage=({data:e})=>w=w.
then(()=>R(e)).catch(h);
