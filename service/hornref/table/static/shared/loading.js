// Says so if the page cannot load. This is a classic script that comes before every other file, and
// needs none of them. The notice is in the page from the start, in case this one fails as well.

{
  const release = new URL("..", document.currentScript.src).href;
  const page = document.documentElement;
  let notice = null;
  let hasFailed = false;
  let hasStarted = false;

  const showNotice = () => {
    for (const part of document.body.children) part.style.display = "none";
    // A new one, since the page's scripts may be running, and go on filling theirs.
    const main = document.createElement("main");
    main.append(notice);
    document.body.prepend(main);
  };

  // Nothing is painted until the notice has been taken out.
  page.hidden = true;
  const takeNoticeOut = () => {
    page.hidden = false;
    notice = document.getElementById("cannot-load");
    notice.remove();
    // The link alone would lose the address's fragment, which may be a private link's secret.
    notice.querySelector("a").addEventListener("click", (event) => {
      event.preventDefault();
      location.reload();
    });
  };
  document.addEventListener("readystatechange", takeNoticeOut, { once: true });

  // A file that did not come, or a script that this browser cannot run. An extension's do not count.
  const noteFailure = ({ target, filename }) => {
    const file = target.rel === "stylesheet" ? target.href : (target.src ?? filename);
    if (file?.startsWith(release)) hasFailed = true;
  };
  addEventListener("error", noteFailure, { capture: true });

  // By now every stylesheet and every static import has come or failed.
  document.addEventListener("DOMContentLoaded", () => {
    hasStarted = true;
    if (hasFailed) showNotice();
  });

  // A script sends this when its `import()` fails, of which the browser tells nobody else.
  addEventListener("cannotload", () => (hasStarted ? showNotice() : (hasFailed = true)));
}
