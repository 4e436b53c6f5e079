// What the page and the server say to each other. The server's side of it is `src/web/wire`.

/** @typedef {"white" | "black"} Color */
/** @typedef {string} Point A point's name, such as "e2". */
/** @typedef {Map<Point, Color>} Stones */

/**
 * @typedef {object} Step
 * @property {Point} from
 * @property {Point} to
 * @property {Point[]} taken In the order in which they fall.
 */

/** @typedef {{ color: Color | null, text: string }} Caption */
/** @typedef {{ by: Color, text: string, steps: Step[], caption?: Caption }} Turn */
/** @typedef {{ kind: "plan" | "mistake", label: string, steps: Step[] }} Plan */

/**
 * @typedef {object} Choice A step that can be made.
 * @property {Step} step
 * @property {string | null} id What to press for the turn that ends with this step.
 * @property {Choice[]} next
 */

/**
 * @typedef {object} Board
 * @property {Point[]} points
 * @property {Point[]} strongPoints
 * @property {boolean} marksStrongPoints
 * @property {boolean} isFlipped
 * @property {Record<Color, Point[]>} stones As they stand after `turns`.
 * @property {Turn[]} turns
 * @property {boolean} listsTurns
 * @property {boolean} plays Whether it opens before its turns, and plays them by itself.
 * @property {Plan[]} plans
 * @property {Record<Color, string>} names
 * @property {Record<Color, string | null>} portraits The address of a computer opponent's picture.
 * @property {Caption} caption
 * @property {{ whitePercent: number, labels: Record<Color, string> } | null} evaluation
 */

/**
 * @typedef {object} Game
 * @property {string} name What opens it.
 * @property {string} resumingId What to press for it, or for a sequel that has begun meanwhile.
 * @property {number} version
 * @property {boolean} isLive
 * @property {Color | null} running The side whose clock runs.
 * @property {Record<Color, number | null>} timeLeft In milliseconds.
 * @property {Record<Color, string | null>} ratings
 */

/** @typedef {{ kind: "plain" | "bold" | "code", text: string } | { kind: "time", seconds: number }} Span */
/** @typedef {{ isSmall: boolean, spans: Span[] }} Line */
/** @typedef {{ id: string, label: string, style: string, isEnabled: boolean }} Button */
/** @typedef {{ name: string, alt: string, isPicture: boolean, url: string }} Attachment */

/**
 * @typedef {object} Screen
 * @property {"screen"} type
 * @property {Line[]} lines
 * @property {Button[][]} buttons
 * @property {Board | null} board
 * @property {Choice[] | null} choices The first steps, if a turn is asked for.
 * @property {Attachment | null} file
 * @property {Game | null} game
 */

/** @typedef {{ type: "note" | "question", lines: Line[], buttons: Button[][] }} Aside */
/** @typedef {{ type: "look", language: string, theme: string, words: Record<string, string> }} Look */
/** @typedef {Screen | Aside | Look | { type: "idle" } | { type: "beat" }} Incoming */
/** @typedef {{ open: string | null } | { press: string } | { visible: boolean }} Outgoing */

export {};
