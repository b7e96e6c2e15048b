import { render } from "preact";
import { takeLink } from "./app/identity.ts";
import { followLink } from "./app/visit.ts";
import { App } from "./ui/app.tsx";

render(<App />, document.body.appendChild(document.createElement("main")));
followLink(takeLink());

// A new link pasted into the same tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
