import { addressOf, type Figure } from "../../world/figures.ts";
import { areFriendsNow, targetChoices } from "../../world/friends.ts";
import { shownName, targetedFigures } from "../../world/targeting.ts";

/** Who comes first in the list. Only `selfOrFriends` offers the creature itself. */
type Likely = "foes" | "friends" | "selfOrFriends";

/** A dialog's list of targets, which follows the world and the user's targets on the map. */
export class TargetList {
  /** An address, or blank once the one that was chosen has gone. The first `update` sets it. */
  chosen = "";
  readonly #given: Figure | undefined;
  readonly #source: Figure;
  readonly #likely: Likely;
  /** The user's targets on the map when they were last looked at. */
  #targeted: string[] | undefined;

  constructor(source: Figure, likely: Likely, given?: Figure) {
    this.#source = source;
    this.#likely = likely;
    this.#given = given;
  }

  /** A foe that is targeted for an attack is not meant for a shield. */
  #targetedAmong(offered: string[]): string[] {
    return targetedFigures()
      .filter((figure) => this.#likely === "foes" || areFriendsNow(this.#source, figure))
      .map(addressOf)
      .filter((address) => offered.includes(address));
  }

  /**
   * Returns the list as it is now, and chooses a token that the user has just targeted. If the chosen one has gone, the
   * choice is the user's target on the map, or else nobody.
   */
  update(): { value: string; label: string }[] {
    const choices = targetChoices(this.#source, this.#likely === "foes" ? "foes" : "friends");
    if (this.#likely === "selfOrFriends")
      choices.unshift({ value: addressOf(this.#source), label: shownName(this.#source) });
    const offered = choices.map(({ value }) => value);
    const targeted = this.#targetedAmong(offered);
    const before = this.#targeted;
    if (before) {
      const kept = offered.includes(this.chosen) ? this.chosen : (targeted[0] ?? "");
      const isDropped = before.includes(kept) && !targeted.includes(kept);
      this.chosen = targeted.find((address) => isDropped || !before.includes(address)) ?? kept;
    } else {
      const given = this.#given ? addressOf(this.#given) : "";
      this.chosen = offered.includes(given) ? given : (targeted[0] ?? offered[0] ?? "");
    }
    this.#targeted = targeted;
    return choices;
  }
}
