/**
 * Runs in the course page: SCORM 1.2 as Moodle 5.0 behaves. Its calls say "true" even when the server is down,
 * a value that is read back is the unsaved one, and a value that has not changed is never sent again.
 */
function install(limit) {
  const ask = (method, body) => {
    const request = new XMLHttpRequest();
    request.open(method, "track", false);
    request.send(body);
    return request.responseText;
  };
  const values = JSON.parse(ask("GET"));
  const believedSaved = { ...values };
  const commit = () => {
    const changes = Object.entries(values).filter(([name, value]) => believedSaved[name] !== value);
    Object.assign(believedSaved, values);
    try {
      ask("POST", JSON.stringify(Object.fromEntries(changes)));
    } catch {
      // Moodle does not tell.
    }
    return "true";
  };
  window.API = {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue(name, value) {
      if (name === "cmi.suspend_data" && value.length > limit) return "false";
      values[name] = value;
      return "true";
    },
    LMSCommit: commit,
    LMSFinish: commit,
  };
}

/** A course site that serves a package. Set its `state` to "down" or "logged out", and read its `record`. */
export async function moodle(site, html, limit = 64_000) {
  const server = { state: "up", record: { "cmi.core.student_id": "ana" } };
  site.pages.set("package.html", html);
  site.pages.set(
    "moodle.html",
    `<!doctype html><script>(${install})(${limit})</script><iframe src="package.html" width="714" height="500"></iframe>`,
  );
  server.serve = async (page) => {
    await page.route("**/track", (route) => {
      if (server.state === "down") return route.abort();
      if (server.state === "up") Object.assign(server.record, route.request().postDataJSON());
      return route.fulfill({ json: server.record });
    });
    await page.route("**/package.html*", (route) => {
      if (server.state === "up") return route.continue();
      return server.state === "down"
        ? route.abort()
        : route.fulfill({ status: 303, headers: { location: "index.html" } });
    });
    await page.goto("about:blank");
    await page.goto(`${site.url}moodle.html`);
  };
  return server;
}
