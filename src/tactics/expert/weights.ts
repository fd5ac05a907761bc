/**
 * The expert's few matters of judgment. `npm run tune` tunes them, and `npm run tune -- --check` shows what each is
 * worth. Add a weight only if self-play detects its removal.
 */
export const WEIGHTS = {
  /** Added to what is left of a creature before a hit is divided by it, so that its last few points are not overpriced. */
  margin: 7.3,
  /** The damage that the hit which fells a creature is worth beyond its own, since it saves the waste of another hit. */
  finish: 4.7,
  /** For hits that already linger on a creature: the share of their damage to come that is taken off its hit points. */
  lingering: 0.57,
  /** Multiplies a weapon's value when choosing where to walk, if its attacks come on top of the psionic ones. */
  closing: 20,
  /** For a new lingering hit: the share of its target's remaining rounds that it is expected to hurt in. */
  patience: 0.4,
  /** The share of a foe's stake that is its side's mean threat instead of its own, since even a weak foe has to be felled. */
  evenness: 0.33,
  /** Multiplies the value of the hit points that a creature pays for an attack, which make the foes' work shorter. */
  thrift: 1.4,
};

export type Weights = typeof WEIGHTS;
