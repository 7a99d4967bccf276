// The three links: for the players, for the projector, and for further organisers.

import { newSecret } from "../../shared/api.js";
import { h, write } from "../../shared/dom.js";
import { toast } from "../../shared/notices.js";
import { linkPanel, publicLink } from "../../shared/share.js";
import { say, sayCount } from "../../shared/words.js";
import { titleOf } from "../shared/words.js";
import { action, ask, deskDialog, live } from "./parts.js";
import { joiningSwitch, openAddNames } from "./roster.js";
import { desk, send } from "./state.js";

export function inviteTab() {
  const { id, site } = desk;
  const card = (kind, title, ...content) => h("section", { class: `paper stack ${kind}` }, h("h2", {}, title), content);
  const joining = joiningSwitch();
  const players = live(h("div", { class: "stack" }), (title) =>
    linkPanel(say("Link for the players"), publicLink(`/t/${id}`, site), say("Players scan this, then tap or type their name."), site, { title }),
  );
  const organisers = h("p", { class: "hint" });
  let cards = null;
  return ({ about, organiser_count }) => {
    const [link, door] = [players(titleOf(about)), joining(about)];
    write(organisers, sayCount("{count} device can use this desk.", "{count} devices can use this desk.", organiser_count));
    cards ??= h(
      "div",
      { class: "invite" },
      card("for-players", say("Players"), link, h("div", { class: "actions" }, action(say("Add names"), openAddNames), door)),
      card(
        "",
        say("Projector"),
        h("p", { class: "hint" }, say("It shows the QR code, the seats and the standings by itself, in any browser:"), " ", h("code", {}, publicLink(`/t/${id}/projector`, site))),
        h("a", { class: "button", href: `/t/${id}/projector`, target: "_blank" }, say("Open the projector")),
      ),
      card("", say("Further organisers"), organisers, h("div", { class: "actions" }, action(say("Make a private link"), makeLink), action(say("Revoke"), revoke))),
    );
    return cards;
  };
}

async function makeLink() {
  const secret = newSecret();
  await send("link", { secret });
  const link = publicLink(`/t/${desk.id}/desk#${secret}`, desk.site);
  deskDialog(say("Further organisers"), linkPanel(say("Private link"), link, say("Whoever opens it can do all that you can. Keep it off the projector."), desk.site));
}

function revoke() {
  const work = () => send("revoke").then(() => toast(say("Only this device can use the desk now.")));
  ask(say("Revoke all private links?"), say("They stop working, and every other device loses the desk."), [say("Revoke"), work]);
}
