// The board's lines, and the arrows and other marks on it.

import { shape } from "./dom.js";
import { BORDER } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Board, Plan, Point, Step } from "./types.js" */

const HEAD_LENGTH = 0.24;
const HEAD_HALF_WIDTH = 0.15;

/**
 * @param {Board} board
 * @param {Geometry} geometry
 */
export function grid(board, geometry) {
  const right = geometry.files.length - 1;
  const bottom = geometry.ranks.length - 1;
  const strokes = [
    ...geometry.files.map((_, column) => `M${column} 0V${bottom}`),
    ...geometry.ranks.map((_, row) => `M0 ${row}H${right}`),
  ];
  for (const [column, row] of board.strongPoints.map((point) => geometry.cell(point))) {
    for (const across of [column - 1, column + 1]) {
      if (geometry.pointAt(across, row + 1)) {
        strokes.push(`M${column} ${row}L${across} ${row + 1}`);
      }
    }
  }

  const edge = BORDER - 0.17;
  return [
    shape("path", { class: "lines", d: strokes.join("") }),
    ...geometry.points.map((point) => circle(geometry.cell(point), 0.07, "hollow")),
    ...geometry.files.map((file, column) => label([column, bottom + edge], file, "coordinate")),
    ...geometry.ranks.map((rank, row) => label([-edge, row], rank, "coordinate")),
  ];
}

/**
 * The way that a stone has come, and where those that it took have stood.
 * @param {Step[]} steps
 * @param {Geometry} geometry
 */
export function trail(steps, geometry) {
  const [first] = steps;
  const last = steps.at(-1);
  if (!first || !last) {
    return [];
  }
  const cells = [first.from, ...steps.map((step) => step.to)].map((point) => geometry.cell(point));
  const fallen = steps.flatMap((step) => step.taken);
  return [
    ...fallen.map((point) => circle(geometry.cell(point), 0.27, "fallen")),
    shape("polyline", { class: "way", points: cells.join(" ") }),
    circle(geometry.cell(first.from), 0.13, "start"),
    circle(geometry.cell(last.to), 0.46, "arrival"),
  ];
}

/**
 * Each plan's label lies on a stone that it takes, or else on its way, and on no other label.
 * @param {Plan[]} turns
 * @param {Geometry} geometry
 */
export function plans(turns, geometry) {
  const arrows = [];
  const tags = [];
  const usedSpots = new Set();
  for (const { kind, label: text, steps } of turns) {
    arrows.push(shape("g", { class: kind }, ...steps.map((step) => arrow(step, geometry))));
    const victims = steps.flatMap((step) => step.taken).map((point) => geometry.cell(point));
    const spots = [...victims, ...steps.map((step) => along(step, geometry, 0.35))];
    const spot = spots.find((cell) => !usedSpots.has(String(cell)));
    if (spot && text) {
      usedSpots.add(String(spot));
      tags.push(shape("g", { class: kind }, circle(spot, 0.23, "tag"), label(spot, text, "tag-text")));
    }
  }
  return [...arrows, ...tags];
}

/**
 * Where a chosen stone can go, each way with a line to what it would take.
 * @param {Step} step
 * @param {Geometry} geometry
 */
export function option(step, geometry) {
  const target = geometry.cell(step.to);
  const reach = shape("polyline", { class: "reach", points: `${along(step, geometry, 0.45)} ${target}` });
  return shape("g", { class: "option" }, reach, circle(target, 0.2, "target"));
}

/**
 * How many stones a step to the point would take, such as "2", or "2·1" for a choice.
 * @param {Point} point
 * @param {number[]} counts
 * @param {Geometry} geometry
 */
export function tally(point, counts, geometry) {
  const cell = geometry.cell(point);
  const radius = counts.length > 1 ? 0.33 : 0.26;
  return shape("g", { class: "option" }, circle(cell, radius, "target"), label(cell, counts.join("·"), "tag-text"));
}

/**
 * @param {Point} point
 * @param {Geometry} geometry
 */
export function cross(point, geometry) {
  const [column, row] = geometry.cell(point);
  const d = `M${column - 0.13} ${row - 0.13}l.26 .26m0 -.26l-.26 .26`;
  return shape("g", { class: "victim" }, shape("path", { class: "halo", d }), shape("path", { d }));
}

/**
 * @param {Point} point
 * @param {Geometry} geometry
 */
export function diamond(point, geometry) {
  const [column, row] = geometry.cell(point);
  return shape("path", { class: "strong", d: `M${column} ${row - 0.14}l.14 .14l-.14 .14l-.14 -.14z` });
}

/**
 * @param {Step} step
 * @param {Geometry} geometry
 */
function arrow(step, geometry) {
  const [startX, startY] = along(step, geometry, 0.12);
  const [tipX, tipY] = along(step, geometry, 0.94);
  const length = Math.hypot(tipX - startX, tipY - startY);
  const degrees = (Math.atan2(tipY - startY, tipX - startX) * 180) / Math.PI;
  const neck = length - HEAD_LENGTH;
  const d = `M0 -.05H${neck}V${-HEAD_HALF_WIDTH}L${length} 0L${neck} ${HEAD_HALF_WIDTH}V.05H0z`;
  return shape("path", { class: "arrow", d, transform: `translate(${startX} ${startY}) rotate(${degrees})` });
}

/**
 * The place that lies this share of the way along a step.
 * @param {Step} step
 * @param {Geometry} geometry
 * @param {number} share
 * @returns {[number, number]}
 */
function along(step, geometry, share) {
  const [fromX, fromY] = geometry.cell(step.from);
  const [toX, toY] = geometry.cell(step.to);
  return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
}

/**
 * @param {[number, number]} cell
 * @param {number} radius
 * @param {string} className
 */
function circle([column, row], radius, className) {
  return shape("circle", { class: className, cx: column, cy: row, r: radius });
}

/**
 * Browsers set tiny type badly, so it is set large and scaled down.
 * @param {[number, number]} cell
 * @param {string} text
 * @param {string} className
 */
function label([column, row], text, className) {
  return shape("text", { class: className, transform: `translate(${column} ${row}) scale(.01)` }, text);
}
