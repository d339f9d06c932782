// Our own examples, for a group that is stuck for a custom or a name.
import type { Value } from './questions';

/** By the name of an era's side, one for each value. */
export const exampleCustoms: Record<string, Record<Value, string>> = {
  Survive: {
    compassion: 'A pot stays on the fire all night for whoever turns up.',
    fairness: 'Whoever divides the food chooses last.',
    loyalty: 'At dusk we call every name, and search until each is answered.',
    honor: 'We thank a house aloud before we salvage from it.',
    purity: 'Travelers sleep three nights across the creek before they come in.',
  },
  Pioneer: {
    compassion: 'Our midwives still swear the nurses’ oath.',
    fairness: 'Tools are borrowed from the Library, and always go back.',
    loyalty: 'Each child learns the founders’ roll by heart.',
    honor: 'A handshake binds us for a year.',
    purity: 'Our seed keepers never let two old strains cross.',
  },
  Withstand: {
    compassion: 'We hide any runaway, and never ask from whom.',
    fairness: 'Leaders are drawn by lot, and serve for one moon.',
    loyalty: 'We have a whistled speech that no outsider is taught.',
    honor: 'We kneel to nobody, except to talk with a child.',
    purity: 'Whoever has handled coin scrubs with ash before eating.',
  },
  Withdraw: {
    compassion: 'In a drought we dig water holes for the animals first.',
    fairness: 'At every council, someone speaks for the river.',
    loyalty: 'Each newborn gets a sapling for a twin.',
    honor: 'We tell the bees our news before anyone else.',
    purity: 'No iron is carried past the first cedars.',
  },
  Forage: {
    compassion: 'A tracker follows a wounded animal, however many days it takes.',
    fairness: 'We open the weir every other night.',
    loyalty: 'Each berry patch has one picker, who tends it for life.',
    honor: 'Hunters wear their finest clothes to meet the deer.',
    purity: 'Nobody gathers while she is in a quarrel.',
  },
  Garden: {
    compassion: 'The outer row is sown for whoever is hungry, hoofed or not.',
    fairness: 'For each basket we take, we carry up one of river mud.',
    loyalty: 'Our dead are buried under the trees that they grafted.',
    honor: 'The oldest goat leads the spring procession.',
    purity: 'We wash our feet between one terrace and the next.',
  },
  Heal: {
    compassion: 'Sitters keep a dying tree company to the end.',
    fairness: 'Everyone breaks up her own height in pavement each year.',
    loyalty: 'We carry eels over the dam, as our grandmothers promised.',
    honor: 'Each midwinter we dance the names of the vanished birds.',
    purity: 'Reed planters spend their youth cleaning one bitter pond.',
  },
  Protect: {
    compassion: 'No hunted creature may be followed into the grove.',
    fairness: 'Each household keeps the watch on the pass in turn.',
    loyalty: 'The way to the cave is told only to those who vow to stay.',
    honor: 'We ask the mountain’s leave, and wait a day for her answer.',
    purity: 'We go to the spring barefoot, and in silence.',
  },
};

/** A name says something about its bearer (p. 26). */
export const exampleNames = [
  'Wades Ahead',
  'Burdock',
  'Hums at Dusk',
  'Second Thaw',
  'Mends Nets',
  'Killdeer',
  'Asks Twice',
  'Slow Smoke',
  'Carries Embers',
  'Pawpaw',
  'Outwaits the Rain',
  'Copperwire',
  'Finds the Ford',
  'Teasel',
  'Laughs Uphill',
  'Late Frost',
];
