// A glTF or VRM that three.js has loaded: its rig, its nodes and shapes, and whatever a VRM moves by itself.
import { Mesh } from "three";
import { Binder, Rig, RigMap } from "../generated/core.js";
import { describe } from "./describe.js";

/** @import { Object3D } from "three" */
/** @import { GLTF } from "three/addons/loaders/GLTFLoader.js" */
/**
 * @typedef {{weight: number, binds: {material?: object, type?: string}[], deleteBind(bind: object): void,
 *   applyWeight(): void, clearAppliedWeight(): void}} VRMExpression From three-vrm.
 */

/** Spring bones overshoot in steps longer than this, and a longer gap than the second is not worth simulating. */
const SPRING_STEP = 1 / 50;
const LONGEST_GAP = 0.2;

/** The objects made of a file's nodes, in the file's order. @param {GLTF} gltf @returns {Promise<Object3D[]>} */
export async function nodesOf(gltf) {
  return gltf.parser.json.nodes ? gltf.parser.getDependencies("node") : [];
}

export class Model {
  /**
   * Throws the core's reason if the avatar is refused.
   * @param {GLTF} gltf @param {Object3D} object Its scene, or a clone of that.
   * @param {(Object3D | undefined)[]} nodes @param {string} [rigMap]
   */
  constructor(gltf, object, nodes, rigMap) {
    const { avatar, morphs, expressions } = describe(gltf.parser.json);
    this.gltf = gltf;
    this.object = object;
    this.nodes = nodes;
    this.nodeNames = avatar.nodeNames;
    this.map = rigMap === undefined ? Binder.bind(avatar) : new RigMap();
    if (rigMap !== undefined) this.map.read(rigMap);
    if (this.map.problem) throw new Error(this.map.problem);
    this.rig = new Rig(avatar, this.map);
    if (this.rig.problem) throw new Error(this.rig.problem);

    this.driven = this.rig.nodes.map((index) => {
      if (!nodes[index]) throw new Error(`the object lacks the file's node "${this.nodeNames[index]}"`);
      return nodes[index];
    });
    // Bounds are worked out once, in a pose that the character then leaves.
    object.traverse((part) => (part.frustumCulled = false));

    const isNode = new Set(nodes);
    this.morphs = nodes.flatMap((node, index) => (node ? primitivesOf(node, isNode) : []).flatMap((mesh) => {
      const influences = mesh.morphTargetInfluences ?? [];
      return morphs[index]
        .map((shape, target) => ({ influences, target, shape }))
        .filter(({ target, shape }) => target < influences.length && this.rig.drivesShape(shape));
    }));

    /** Each shape's weight as it was last written, and its morph targets. */
    this.shown = new Float64Array(this.rig.shapeCount()).fill(NaN);
    this.morphsOf = Array.from(this.shown, (_, shape) => this.morphs.filter((morph) => morph.shape === shape));

    /** @type {{shape: number, expression: VRMExpression}[]} */
    this.expressions = expressions
      .map(({ shape, name }) => ({ shape, expression: gltf.userData.vrmExpressionManager?.getExpression(name) }))
      .filter(({ shape, expression }) => expression && this.rig.drivesShape(shape));
    for (const { expression } of this.expressions) dropRepeatedBinds(expression);

    /** Whether `followThrough` reads the nodes. */
    this.readsNodes = Boolean(gltf.userData.vrmNodeConstraintManager || gltf.userData.vrmSpringBoneManager);
  }

  /** Its rig when the object has that scale in the world. @param {number} scale */
  rigAt(scale) {
    return scale === 1 ? this.rig : new Rig(describe(this.gltf.parser.json, scale).avatar, this.map);
  }

  /** @param {ArrayLike<number>} weights For each of the avatar's shapes. */
  showShapes(weights) {
    // Each expression is applied by itself, which leaves out VRM's overrides: the core sees to lips and lids.
    for (const { expression } of this.expressions) expression.clearAppliedWeight();
    // An expression may share a morph target with a shape, so with any of them every shape is written.
    if (this.expressions.length > 0) this.shown.fill(NaN);
    const { shown, morphsOf } = this;
    for (let shape = 0; shape < morphsOf.length; shape++) {
      const weight = weights[shape];
      if (shown[shape] === weight) continue;
      shown[shape] = weight;
      const morphs = morphsOf[shape];
      for (let i = 0; i < morphs.length; i++) morphs[i].influences[morphs[i].target] = weight;
    }
    for (const { expression, shape } of this.expressions) {
      expression.weight = weights[shape];
      expression.applyWeight();
    }
  }

  /**
   * A VRM's own constraints, hair and materials.
   * @param {number} seconds Negative after a restart. @param {boolean} updatesWorld
   */
  followThrough(seconds, updatesWorld) {
    const { vrmNodeConstraintManager: constraints, vrmSpringBoneManager: springs, vrmMToonMaterials } = this.gltf.userData;
    const elapsed = Math.min(Math.max(seconds, 0), LONGEST_GAP);
    if (updatesWorld || this.readsNodes) this.object.updateMatrixWorld(true);
    constraints?.update();
    if (seconds < 0) springs?.reset();
    const steps = Math.ceil(elapsed / SPRING_STEP);
    for (let step = 0; step < steps; step++) springs?.update(elapsed / steps);
    for (const material of vrmMToonMaterials ?? []) material.update(elapsed);
  }
}

/** three-vrm binds a material once for each mesh that uses it, which would multiply the effect. @param {VRMExpression} expression */
function dropRepeatedBinds(expression) {
  const binds = expression.binds.filter((bind) => bind.material);
  for (const bind of binds) {
    const first = binds.find((other) => other.material === bind.material && other.type === bind.type);
    if (bind !== first) expression.deleteBind(bind);
  }
}

/**
 * The meshes that GLTFLoader made of one node's primitives.
 * @param {Object3D} object @param {Set<Object3D | undefined>} isNode @returns {Mesh[]}
 */
function primitivesOf(object, isNode) {
  const below = object.children.filter((child) => !isNode.has(child)).flatMap((child) => primitivesOf(child, isNode));
  return object instanceof Mesh ? [object, ...below] : below;
}
