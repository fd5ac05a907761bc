/** The expert's judgment, tuned by self-play on rosters drawn at random and on the shipped creatures. */
export const WEIGHTS = {
  /** What its own hit points are worth against a foe's, in a team and alone. */
  ownHpInTeam: 1.2,
  ownHpAlone: 1,
  /** The share of its side's mean threat that its hit points are worth at least. */
  meanThreat: 0.8,
  /** A later round of lingering damage, against a blow now. */
  tick: 0.85,
  /** How many such rounds it counts on for each round that their target has left. */
  ticksPerRound: 0.7,
  /** How much such rounds add to a creature's threat. */
  tickThreat: 0.45,
  /** How much of the best boost that a pool can buy counts in a creature's threat. */
  boostThreat: 0.3,
  /** The cheapest attacks' worth of points that it keeps for the hit that ends a drained mind. */
  reserve: 5,
  /** The share of each target that a cone must take in a round: a foe's, to spread out for it, and a friend's, to keep clear of it. */
  coneThreat: 0.25,
  conePromise: 0.05,
  /** The first of those for a side that could shelter under an area. */
  coneThreatWithArea: 0.4,
  /** How much of the lingering damage to come it takes for dealt. */
  doom: 0.55,
  /** The share of its threat that is left to a foe who will fall to that damage, or give up. */
  doomed: 0.15,
  /** What the blow that empties a pool of defense points is worth beyond its damage, and the one that fells. */
  spareDrain: 8,
  spareBlow: 3,
  /** What it adds to a target's points and hit points, so as not to overpay for the last few: a drained mind needs one more hit. */
  lastDrain: 12,
  lastBlow: 9,
  /** The share of its worth that draining a mind keeps when the side cannot fell it afterwards. */
  unfinished: 0.1,
  /** Below so many defense points it fears any hit, which it counts as the loss of so many. */
  lastPoints: 12,
  lastHit: 9,
  /** A foe with points for fewer psionic rounds than this loses up to so much of its mind's threat. */
  horizon: 9,
  spent: 0.85,
  /** What it multiplies the harm by that each side can still pay for: the foes', and its own. */
  caution: 2,
  hope: 1,
  /** The floors of `Outlook.care`, before it is squared: when its own points will run out, and when the foes' will. */
  leastHope: 0.85,
  leastCare: 0.3,
  /** A condition's penalty, as a share of the die, against a knockout. */
  penalty: 1,
  /** What it pays for a defense, against what the foes take from it. */
  upkeep: 0.9,
  /** The rounds over which it spreads a defense's daily cost. */
  standingRounds: 6,
  /** The share of the danger that a friend's area must bring it under, to be worth walking to. */
  worthSheltering: 0.6,
  /** How much of the estimated rest of the fight it saves its points for. */
  foresight: 0.8,
  /** What a point that it cannot spare is worth, against the attack that it would buy. */
  thrift: 1.3,
  /** The part of a foe's threat that is the same for every foe, since all must fall. */
  evenThreat: 0.1,
  /** The same for the pace at which it expects to fell each, so that none seems out of reach. */
  evenPace: 0.1,
  /** The rounds that a condition must last to be as good as a knockout. */
  lastingRounds: 6,
  /** How much more than its even share of the foes' attacks it expects to meet. */
  exposure: 1.3,
  /** The same when the foes have cones. */
  coneExposure: 2.8,
  /** The safety under its area of a friend who has no defense, against its own. */
  shelter: 0.7,
  /** How much a weapon must add to its mind's attacks to be worth walking up for. */
  closing: 0.15,
  /** What a cone must be worth to walk for, in multiples of its best mode. */
  angle: 1,
  /** The added danger of each friend close enough to be caught in one cone with it. */
  crowding: 0.4,
  /** Feet beyond a cone's width that it keeps from its friends. */
  spacing: 9,
};
