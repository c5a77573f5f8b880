/* Written from widgets/web by `make bundles`. */
async function l(e,t="force-cache",o=()=>{}){let s=await fetch(e,{cache:t});if(!s.
ok)throw new TypeError(`A download failed (${s.status}).`);if(s.headers.has("Unp\
acked"))return s;let i=new TransformStream({transform:(a,n)=>(o(a.length),n.enqueue(
a))}),c=s.body.pipeThrough(i).pipeThrough(new DecompressionStream("gzip"));return new Response(
c,{headers:{"Content-Type":"application/wasm"}})}var p=(e,t)=>t&&!e.startsWith("\
data:")?`${e}?${Date.now()}`:e;var b="https://parts.invalid/";function h(e,t=!1){console.error(e),postMessage({
failure:t?"download":"python"})}function M({parts:e,sizes:t,tries:o}){let s=t.wasm+
t.core+1,i=0,c=n=>postMessage({share:(i+=n)/s}),a=n=>l(e[n],o?"no-cache":void 0,
c);return Promise.all([import(p(e.loader,o)),import(p(e.runtime,o)),WebAssembly.
compileStreaming(a("wasm")),a("core").then(n=>n.blob()),e.snapshot&&a("snapshot").
then(n=>n.arrayBuffer())])}async function A(e){let t=await M(e).catch(r=>(h(r,!(r instanceof
WebAssembly.CompileError||r instanceof ReferenceError)),new Promise(()=>{}))),[{
loadPyodide:o},s,i,c,a]=t;postMessage({share:1}),WebAssembly.instantiateStreaming=
(r,y)=>WebAssembly.instantiate(i,y).then(g=>({instance:g,module:i}),h),self.fetch=
async()=>new Response(c);let n=await o({indexURL:b,createPyodideModule:s.default,
lockFileContents:{info:{abi_version:"2026_0"},packages:{}},_loadSnapshot:a}),m=r=>postMessage(
{frame:r}),w=r=>S(e.parts[r]);return n.pyimport("stonehenge_widgets.site.host").
start(m,w,JSON.stringify(e.late))}var f=new Set;function S(e){let t=new XMLHttpRequest;
postMessage({isFetching:!0});try{return t.open("GET",p(e,f.has(e)),!1),f.add(e),
t.responseType="arraybuffer",t.send(),new Uint8Array(t.response)}catch{return new Uint8Array}finally{
setTimeout(()=>postMessage({isFetching:!1}))}}var u;async function T({settings:e,
message:t,file:o}){e&&(u=await A(e)),t?await u(JSON.stringify(t),o&&new Uint8Array(
o)):postMessage({isReady:!0})}var d=Promise.resolve();onmessage=({data:e})=>d=d.
then(()=>T(e)).catch(h);
