// Shows the stairs, ramps, hills and obstacles that a scenario gives to `walk`.
import { BoxGeometry, CylinderGeometry, DoubleSide, Group, Mesh, MeshStandardMaterial, PlaneGeometry, Vector3 } from "three";

/** @import { Command } from "./commands.js" */
/** @typedef {Record<string, number[]>} Given */

/** In metres. Obstacles are low, so that they hide little. */
const OBSTACLE_HEIGHT = 0.5;
const SLAB = 0.04;

const material = new MeshStandardMaterial({ color: 0x8fa3b3, roughness: 1, flatShading: true, side: DoubleSide });
const point = (/** @type {number[]} */ numbers) => new Vector3().fromArray(numbers);

/** A box whose top runs from one point to another. @param {Vector3} start @param {Vector3} end @param {number} width @param {number} depth */
function plank(start, end, width, depth) {
  const mesh = new Mesh(new BoxGeometry(width, depth, start.distanceTo(end)).translate(0, -depth / 2, 0), material);
  mesh.position.lerpVectors(start, end, 0.5);
  mesh.lookAt(end);
  return mesh;
}

/** @param {Vector3} foot @param {number} radius */
function post(foot, radius) {
  const mesh = new Mesh(new CylinderGeometry(radius, radius, OBSTACLE_HEIGHT).translate(0, OBSTACLE_HEIGHT / 2, 0), material);
  mesh.position.copy(foot);
  return mesh;
}

/** @type {Record<string, (given: Given) => Mesh[]>} */
const GROUND = {
  "walk.add_ramp": ({ start, end, width }) => [plank(point(start), point(end), width[0], SLAB)],
  "walk.add_stairs": ({ start, end, width, steps: [steps] }) => {
    const [low, high] = [point(start), point(end)].sort((a, b) => a.y - b.y);
    const along = (/** @type {number} */ count) => low.clone().lerp(high, count / steps);
    return Array.from({ length: steps }, (_, step) =>
      plank(along(step).setY(along(step + 1).y), along(step + 1), width[0], (high.y - low.y) / steps));
  },
  "walk.set_heights": ({ points, columns: [columns] }) => {
    const grid = new PlaneGeometry(1, 1, columns - 1, points.length / 3 / columns - 1);
    grid.attributes.position.array.set(points);
    return [new Mesh(grid, material)];
  },
};

/** @type {Record<string, (given: Given) => Mesh[]>} */
const OBSTACLES = {
  "walk.add_obstacle": (given) => [post(point(given.point), given.radius[0])],
  "walk.add_wall": ({ start, end, thickness: [thickness] = [0.1] }) => {
    const [from, to] = [start, end].map((foot) => point(foot).setY(start[1] + OBSTACLE_HEIGHT));
    return [plank(from, to, thickness, OBSTACLE_HEIGHT), post(point(start), thickness / 2), post(point(end), thickness / 2)];
  },
};

export class Props extends Group {
  /** When each mesh is there. @private @type {{mesh: Mesh, from: number, until: number, isGround: boolean}[]} */
  pieces = [];

  /** @param {[number, Command][]} commands */
  constructor(commands) {
    super();
    for (const [at, [name, values]] of commands) {
      if (name === "walk.clear_ground" || name === "walk.clear_obstacles") {
        const cleared = this.pieces.filter(({ isGround }) => isGround === (name === "walk.clear_ground"));
        for (const piece of cleared) piece.until = Math.min(piece.until, at);
      }
      const given = Object.fromEntries(values.map(([key, numbers]) => [key, numbers]));
      for (const mesh of (GROUND[name] ?? OBSTACLES[name])?.(given) ?? []) {
        this.pieces.push({ mesh, from: at, until: Infinity, isGround: name in GROUND });
        this.add(mesh);
      }
    }
  }

  /** Shows those of a moment, and says whether the ground is uneven then. @param {number} seconds */
  show(seconds) {
    for (const { mesh, from, until } of this.pieces) mesh.visible = from <= seconds && seconds < until;
    return this.pieces.some(({ mesh, isGround }) => isGround && mesh.visible);
  }
}
