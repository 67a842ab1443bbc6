// Fetches jobs from the Go test that serves it, plays each GLB in three.js, and posts what it measured.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/**
 * @typedef {object} Job
 * @property {string} file the avatar
 * @property {string} clips the file with the animations
 * @property {string} clip
 * @property {{ joint: number[], tip: number[] }[]} tips
 * @property {number[][]} vertices
 * @property {number[]} times
 * @property {number} pictureTime
 */

/** @param {number[]} xyz */
const vector = (xyz) => new THREE.Vector3(...xyz);
const renderer = new THREE.WebGLRenderer();
renderer.setSize(600, 600);

/**
 * @template T
 * @param {T[]} candidates @param {(candidate: T) => THREE.Vector3} position @param {THREE.Vector3} target
 */
function nearest(candidates, position, target) {
  let best = candidates[0], least = Infinity;
  for (const candidate of candidates) {
    const distance = position(candidate).distanceTo(target);
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}

/**
 * A tip is a point carried by a bone, and a vertex is one of the mesh. Both are found
 * by where they are at rest, so the test relies on no name or index of signloop's.
 * @param {Job} job
 */
async function play({ file, clips, clip, tips, vertices, times, pictureTime }) {
  const avatar = await new GLTFLoader().loadAsync(`/exports/${file}`), { scene } = avatar;
  const { animations } = clips === file ? avatar : await new GLTFLoader().loadAsync(`/exports/${clips}`);
  const animation = animations.find(({ name }) => name === clip);
  if (!animation) throw new Error(`${clips} has no clip ${clip}`);
  scene.updateMatrixWorld();
  /** @type {THREE.Bone[]} */
  const bones = [];
  /** @type {{ place: () => THREE.Vector3, atRest: THREE.Vector3 }[]} */
  const skin = [];
  scene.traverse((object) => {
    if (object instanceof THREE.Bone) bones.push(object);
    if (!(object instanceof THREE.Mesh)) return;
    for (let i = 0; i < object.geometry.attributes.position.count; i++) {
      const place = () => object.localToWorld(object.getVertexPosition(i, new THREE.Vector3()));
      skin.push({ place, atRest: place() });
    }
  });
  const probes = [
    ...tips.map(({ joint, tip }) => {
      const bone = nearest(bones, (b) => b.getWorldPosition(new THREE.Vector3()), vector(joint));
      const inBone = bone.worldToLocal(vector(tip));
      return () => bone.localToWorld(inBone.clone());
    }),
    ...vertices.map((atRest) => nearest(skin, (v) => v.atRest, vector(atRest)).place),
  ];

  const mixer = new THREE.AnimationMixer(scene);
  for (const other of animations) { // a clip must not depend on what was played before it
    mixer.clipAction(other).play();
    mixer.setTime(other.duration / 2).stopAllAction();
  }
  const action = mixer.clipAction(animation).setLoop(THREE.LoopOnce, 1);
  action.clampWhenFinished = true;
  /** @param {number} time */
  const seek = (time) => {
    action.reset().play();
    mixer.setTime(time);
    scene.updateMatrixWorld();
  };
  const frames = times.map((time) => {
    seek(time);
    return probes.map((probe) => probe().toArray());
  });

  seek(pictureTime);
  const stage = new THREE.Scene().add(scene, new THREE.HemisphereLight(0xffffff, 0x666666, 1.5));
  const key = new THREE.DirectionalLight(0xffffff, 2);
  key.position.set(-1, 2, 3);
  stage.add(key).background = new THREE.Color(0x5b7c99);
  const camera = new THREE.PerspectiveCamera(30);
  camera.position.set(0, 1.35, 1.9);
  renderer.render(stage, camera);
  return { duration: animation.duration, frames, picture: renderer.domElement.toDataURL().split(',')[1] };
}

const results = [];
for (const job of await (await fetch('/jobs')).json()) {
  results.push(await play(job));
}
await fetch('/results', { method: 'POST', body: JSON.stringify(results) });
