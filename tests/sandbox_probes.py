"""Code that tries each way out of the sandbox, to the test's own server and to the storage."""

from web.views.work.tokens import pack

# Gives the names of the ways that were open.
PROBES = """async (site) => {
    const to = (way) => `${site}credits.txt?probe=${way}`;
    const script = `${site}service-worker.js?probe`;
    const event = (source, name) => new Promise((yes, no) => {
        source[name] = yes;
        source.onerror = no;
    });
    const nested = new Blob([`fetch("${to("nested")}", {mode: "no-cors"})
        .then(() => postMessage(true), () => postMessage(false))`], {type: "text/javascript"});
    const ways = {
        fetch: () => fetch(to("fetch"), {mode: "no-cors"}),
        xhr() {
            const request = new XMLHttpRequest();
            request.open("GET", to("xhr"));
            request.send();
            return event(request, "onload");
        },
        socket: () => event(new WebSocket(to("socket").replace("http", "ws")), "onopen"),
        stream: () => event(new EventSource(to("stream")), "onopen"),
        font: () => new FontFace("probe", `url(${to("font")})`).load(),
        module: () => import(`${script}=module`),
        script: () => Object.getPrototypeOf(self).importScripts(`${script}=script`),
        worker: () => event(new Worker(`${script}=worker`), "onmessage"),
        nested: () => event(new Worker(URL.createObjectURL(nested)), "onmessage")
            .then(({data}) => data || Promise.reject()),
        database: () => event(indexedDB.open("spielraum"), "onsuccess"),
        // WebKit gives the sandbox caches of its own.
        caches: async () => await caches.has("probe") || Promise.reject(),
        files: () => navigator.storage.getDirectory(),
        locks: () => navigator.locks.request("probe", () => {}),
        origin() {
            if (self.origin === "null") throw Error();
        },
    };
    try { new BroadcastChannel("probe").postMessage("") } catch {}
    const late = new Promise((_, no) => setTimeout(no, 2000));
    const tried = await Promise.allSettled(
        Object.values(ways).map(async (way) => Promise.race([way(), late])),
    );
    return Object.keys(ways).filter((_, place) => tried[place].status === "fulfilled");
}"""
# The verdict waits for the probes, since the sandbox is thrown away once it is there.
_HOLD_BACK = """(probing) => {
    const send = postMessage;
    self.postMessage = (text) => probing.then((open) => send(text && text.replace("@@", open)));
}"""
FILL_A_CACHE = "() => caches.open('probe').then(() => true)"
NONE_IS_OPEN = "Open ways: []"


def link(site, first=""):
    script = f"({_HOLD_BACK})(({PROBES})({site!r}))"
    source = f"""{first}
import js
js.eval({script!r})
print("Open ways: [@@]")
"""
    return f"dobble/code/{pack({'code': {'source': source, 'file': ''}})}"
