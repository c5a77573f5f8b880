// Shows the server that this is a browser, and no link preview. If the place has gone, asks again.
fetch("/api/kernels/{{ kernel_id }}").then((answer) => answer.status === 404 && location.reload());
