// The entry of the bundle that each user's frame runs: a client, and the screen around it.
import { link } from "./link.ts";
import { makeTab } from "../client/boot.ts";
import { display } from "../client/core/game.ts";
import { coalesced, host, manifest } from "../client/core/host.ts";
import { drawChatNotifications, setUpChatNotifications } from "./chat-notifications.ts";
import { setUpCompendium } from "./compendium.ts";
import { drawHotbar, setUpHotbar } from "./hotbar.ts";
import { setUpMapInput } from "./map-input.ts";
import { drawMap } from "./map.ts";
import { setUpPageKeys } from "./page-keys.ts";
import { setUpSidebar } from "./sidebar.ts";
import { drawHud, setUpHud } from "./token-hud.ts";
import { drawWalls, setUpWalls } from "./walls.ts";
import { setUpWindows } from "./windows.ts";
import { drawWorldPanel, setUpWorldPanel } from "./world-panel.ts";

function applyTheme(): void {
  for (const theme of ["light", "dark"]) document.body.classList.toggle(`theme-${theme}`, theme === link.theme());
}

function loadStyles(): Promise<unknown> {
  const sheets = (manifest.styles ?? []).map((style) => (typeof style === "string" ? { src: style } : style));
  const element = document.createElement("style");
  element.textContent = sheets
    .map(({ src, layer = "system" }) => `@import "${link.system}${src}" layer(${layer});`)
    .join("");
  document.head.append(element);
  return new Promise((resolve) => (element.onload = element.onerror = resolve));
}

const tab = makeTab();
host.bind({
  ...tab,
  async start() {
    document.body.classList.add(`system-${manifest.id}`);
    applyTheme();
    addEventListener("themechange", applyTheme);
    await loadStyles();
    await tab.start();
    for (const setUp of [
      setUpMapInput,
      setUpWalls,
      setUpHud,
      setUpHotbar,
      setUpCompendium,
      setUpWindows,
      setUpSidebar,
      setUpChatNotifications,
      setUpPageKeys,
      setUpWorldPanel,
    ])
      setUp();
    display.changed = coalesced(() => {
      // Every user's frame shares one thread, so only the one that is shown draws its map.
      if (!frameElement?.hasAttribute("inert")) drawMap();
      for (const draw of [drawWalls, drawHud, drawHotbar, drawChatNotifications, drawWorldPanel]) draw();
    });
    for (const type of ["resize", "shown"]) addEventListener(type, display.changed);
    display.changed();
  },
});
