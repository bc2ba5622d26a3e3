// Generated from mien/generated/Snapshot.hx. Do not edit.
import { Levels } from "./audio/Levels.js";
import { BodyInvariants } from "./body/BodyInvariants.js";
import { ControlInvariants } from "./control/ControlInvariants.js";
import { EventQueue } from "./control/EventQueue.js";
import { FaceInvariants } from "./face/FaceInvariants.js";
import { Feelings } from "./face/Feelings.js";
import { Look } from "./face/Look.js";
import { Values } from "./Values.js";
import { Part } from "./pose/Part.js";
import { NumberText } from "./script/NumberText.js";
import { SpeechInvariants } from "./speech/SpeechInvariants.js";

/** Stores each field of each controller under its own key in a Record, or reads it back. */
export class Snapshot {
  static ofStage(record, key, it) {
    Snapshot.ofFigure(record, key + ".figure", it.figure);
    Snapshot.ofManner(record, key + ".manner", it.manner);
    if (record.open(key + ".now"))
      it.now = record.number(it.now);
    if (record._within(key + ".ticks", 0.0, 2000000000.0))
      it.ticks = record.integer(it.ticks);
    if (record.open(key + ".tick_start"))
      it.tickStart = record.number(it.tickStart);
    if (record.open(key + ".tick_end"))
      it.tickEnd = record.number(it.tickEnd);
    if (record._within(key + ".blend", 0.0, 1.0))
      it.blend = record.number(it.blend);
    if (record.open(key + ".root"))
      it.root = Values.placement(record, it.root);
    if (record.open(key + ".host_owns_root"))
      it.hostOwnsRoot = record.flag(it.hostOwnsRoot);
    if (record.open(key + ".host_moved_root"))
      it.hostMovedRoot = record.flag(it.hostMovedRoot);
    if (record.open(key + ".head"))
      it.head = Values.placement(record, it.head);
    if (record.open(key + ".head_turn"))
      it.headTurn = Values.quat(record, it.headTurn);
    if (record.open(key + ".is_speaking"))
      it.isSpeaking = record.flag(it.isSpeaking);
    if (record.open(key + ".gaze_shift"))
      it.gazeShift = record.number(it.gazeShift);
    if (record._isJudging)
      record._blame(key, ControlInvariants._stage(it));
  }

  static ofFigure(record, key, it) {
    if (record.open(key + ".offsets"))
      Values.listOfVec3(record, it.offsets);
    if (record._within(key + ".size", 0.0001, 1000000000.0))
      it.size = record.number(it.size);
    if (record._within(key + ".eye_range", 0.0, 55.0))
      it.eyeRange = record.number(it.eyeRange);
    if (record.open(key + ".expressions"))
      Values.listOfString(record, it.expressions);
    if (record._isJudging)
      record._blame(key, ControlInvariants._figure(it));
  }

  static ofManner(record, key, it) {
    if (record.open(key + ".blink_rate"))
      it.blinkRate = record.number(it.blinkRate);
    if (record.open(key + ".blink_length"))
      it.blinkLength = record.number(it.blinkLength);
    if (record.open(key + ".breath_rate"))
      it.breathRate = record.number(it.breathRate);
    if (record.open(key + ".breath_depth"))
      it.breathDepth = record.number(it.breathDepth);
    if (record.open(key + ".walk_speed"))
      it.walkSpeed = record.number(it.walkSpeed);
    if (record.open(key + ".energy"))
      it.energy = record.number(it.energy);
  }

  static ofController(record, key, it) {
    if (record.open(key + ".enabled"))
      it._enabled = record.flag(it._enabled);
    if (record._within(key + ".weight", 0.0, 1.0))
      it._weight = record.number(it._weight);
    if (record._within(key + ".mask", 0.0, 511.0))
      it._mask = record.integer(it._mask);
    if (record.open(key + ".time"))
      it._time = record.number(it._time);
    Snapshot.ofRandomStream(record, key + ".random", it._random);
    Snapshot.ofEventQueue(record, key + ".events", it._events);
    if (record._within(key + ".faded", 0.0, 1.0))
      it._faded = record.number(it._faded);
    if (record._within(key + ".faded_before", 0.0, 1.0))
      it._fadedBefore = record.number(it._fadedBefore);
  }

  static ofRandomStream(record, key, it) {
    if (record.open(key + ".key"))
      it._key = record.integer(it._key);
    if (record.open(key + ".drawn"))
      it._drawn = record.integer(it._drawn);
  }

  static ofEventQueue(record, key, it) {
    if (record.open(key + ".ring"))
      Values.listOfSignal(record, it._ring);
    if (record._within(key + ".first", 0.0, EventQueue.CAPACITY - 1))
      it._first = record.integer(it._first);
    if (record._within(key + ".count", 0.0, 2000000000.0))
      it._count = record.integer(it._count);
    if (record._isJudging)
      record._blame(key, ControlInvariants._queue(it));
  }

  static ofHostController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".rotations"))
      Values.listOfQuat(record, it._rotations);
    if (record.open(key + ".is_given"))
      Values.listOfBool(record, it._isGiven);
    if (record.open(key + ".face"))
      Values.buffer(record, it._face);
    if (record.open(key + ".root"))
      it._root = Values.placement(record, it._root);
    if (record.open(key + ".hips"))
      it._hips = Values.vec3(record, it._hips);
    if (record.open(key + ".has_root"))
      it._hasRoot = record.flag(it._hasRoot);
    if (record.open(key + ".has_face"))
      it._hasFace = record.flag(it._hasFace);
    if (record.open(key + ".has_bones"))
      it._hasBones = record.flag(it._hasBones);
    if (record.open(key + ".has_legs"))
      it._hasLegs = record.flag(it._hasLegs);
    if (record.open(key + ".has_hips"))
      it._hasHips = record.flag(it._hasHips);
    if (record.open(key + ".is_root_new"))
      it._isRootNew = record.flag(it._isRootNew);
    if (record.open(key + ".is_spine_new"))
      it._isSpineNew = record.flag(it._isSpineNew);
    if (record._isJudging)
      record._blame(key, BodyInvariants._host(it));
  }

  static ofLodController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record._within(key + ".level", 0.0, 3.0))
      it._level = record.integer(it._level);
    if (record.open(key + ".reached"))
      it._reached = record.number(it._reached);
    if (record.open(key + ".reached_before"))
      it._reachedBefore = record.number(it._reachedBefore);
  }

  static ofSpring(record, key, it) {
    if (record.open(key + ".value"))
      it.value = record.number(it.value);
    if (record.open(key + ".previous"))
      it._previous = record.number(it._previous);
    if (record.open(key + ".velocity"))
      it._velocity = record.number(it._velocity);
  }

  static ofIdleController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record._within(key + ".amount", 0.0, 3.0))
      it._amount = record.number(it._amount);
    if (record._within(key + ".breaths_per_minute", 0.0, 60.0))
      it._breathsPerMinute = record.number(it._breathsPerMinute);
    if (record.open(key + ".breaths"))
      it._breaths = record.number(it._breaths);
    if (record.open(key + ".breaths_before"))
      it._breathsBefore = record.number(it._breathsBefore);
  }

  static ofWalkController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record._within(key + ".speed", 0.1, 2.0))
      it._speed = record.number(it._speed);
    Snapshot.ofRoute(record, key + ".route", it._route);
    Snapshot.ofGait(record, key + ".gait", it._gait);
    Snapshot.ofGround(record, key + ".ground", it._ground);
    Snapshot.ofClimb(record, key + ".climb", it._climb);
    Snapshot.ofPilot(record, key + ".pilot", it._pilot);
    if (record._within(key + ".size", 0.0001, 1000000000.0))
      it._size = record.number(it._size);
    if (record.open(key + ".loan"))
      it._loan = Values.loan(record, it._loan);
    if (record._within(key + ".errands", 0.0, 2000000000.0))
      it._errands = record.integer(it._errands);
    if (record.open(key + ".has_errand"))
      it._hasErrand = record.flag(it._hasErrand);
    if (record.open(key + ".is_errand_new"))
      it._isErrandNew = record.flag(it._isErrandNew);
    if (record.open(key + ".is_resting"))
      it._isResting = record.flag(it._isResting);
    if (record.open(key + ".is_placed"))
      it._isPlaced = record.flag(it._isPlaced);
    if (record.open(key + ".is_facing"))
      it._isFacing = record.flag(it._isFacing);
    if (record.open(key + ".faced"))
      it._faced = Values.vec3(record, it._faced);
    if (record.open(key + ".turning"))
      it._turning = record.number(it._turning);
    if (record.open(key + ".moved_at"))
      it._movedAt = record.number(it._movedAt);
    if (record.open(key + ".owns_root"))
      it._ownsRoot = record.flag(it._ownsRoot);
    if (record.open(key + ".is_ground_new"))
      it._isGroundNew = record.flag(it._isGroundNew);
    if (record.open(key + ".energy"))
      it._energy = record.number(it._energy);
    if (record.open(key + ".activity"))
      it._activity = record.number(it._activity);
    if (record.open(key + ".grounding"))
      it._grounding = record.number(it._grounding);
    if (record.open(key + ".activity_before"))
      it._activityBefore = record.number(it._activityBefore);
    if (record.open(key + ".position_before"))
      it._positionBefore = Values.vec3(record, it._positionBefore);
    if (record.open(key + ".heading_before"))
      it._headingBefore = record.number(it._headingBefore);
    if (record.open(key + ".left_before"))
      it._leftBefore = Values.foot(record, it._leftBefore);
    if (record.open(key + ".right_before"))
      it._rightBefore = Values.foot(record, it._rightBefore);
    if (record.open(key + ".left_slope_before"))
      it._leftSlopeBefore = Values.vec3(record, it._leftSlopeBefore);
    if (record.open(key + ".right_slope_before"))
      it._rightSlopeBefore = Values.vec3(record, it._rightSlopeBefore);
    if (record.open(key + ".carriage_before"))
      it._carriageBefore = Values.carriage(record, it._carriageBefore);
    if (record.open(key + ".stoop_before"))
      it._stoopBefore = record.number(it._stoopBefore);
    if (record.open(key + ".grounding_before"))
      it._groundingBefore = record.number(it._groundingBefore);
    if (record._isJudging)
      record._blame(key, ControlInvariants._codes(it._events, 3));
  }

  static ofRoute(record, key, it) {
    if (record.open(key + ".position"))
      it.position = Values.vec3(record, it.position);
    if (record._within(key + ".velocity", -5.0, 5.0))
      it.velocity = Values.vec3(record, it.velocity);
    if (record.open(key + ".heading"))
      it.heading = record.number(it.heading);
    if (record.open(key + ".turn_rate"))
      it.turnRate = record.number(it.turnRate);
    if (record.open(key + ".travelled"))
      it.travelled = record.number(it.travelled);
    if (record._within(key + ".interval", 1e-7, 2.0))
      it.interval = record.number(it.interval);
    if (record.open(key + ".waypoints"))
      Values.listOfVec3(record, it._waypoints);
    if (record._within(key + ".next", 0.0, 2000000000.0))
      it._next = record.integer(it._next);
    if (record._within(key + ".wanted_velocity", -5.0, 5.0))
      it._wantedVelocity = Values.vec3(record, it._wantedVelocity);
    if (record.open(key + ".wanted_heading"))
      it._wantedHeading = record.number(it._wantedHeading);
    if (record.open(key + ".diversion"))
      it._diversion = Values.vec3(record, it._diversion);
    if (record.open(key + ".is_held"))
      it._isHeld = record.flag(it._isHeld);
    if (record._isJudging)
      record._blame(key, BodyInvariants._route(it));
  }

  static ofGait(record, key, it) {
    if (record.open(key + ".left"))
      it.left = Values.foot(record, it.left);
    if (record.open(key + ".right"))
      it.right = Values.foot(record, it.right);
    if (record.open(key + ".left_footing"))
      it.leftFooting = Values.footing(record, it.leftFooting);
    if (record.open(key + ".right_footing"))
      it.rightFooting = Values.footing(record, it.rightFooting);
    if (record.open(key + ".carriage"))
      it.carriage = Values.carriage(record, it.carriage);
    if (record.open(key + ".is_stepping"))
      it.isStepping = record.flag(it.isStepping);
    if (record.open(key + ".stance"))
      it.stance = Values.vec3(record, it.stance);
    if (record._within(key + ".side", -1.0, 1.0))
      it._side = record.number(it._side);
    if (record._within(key + ".progress", -0.5, 1000000000000000.0))
      it._progress = record.number(it._progress);
    if (record._within(key + ".swing_share", 0.0, 2.0))
      it._swingShare = record.number(it._swingShare);
    if (record.open(key + ".lifted"))
      it._lifted = Values.foot(record, it._lifted);
    if (record.open(key + ".landing"))
      it._landing = Values.foot(record, it._landing);
    if (record.open(key + ".lifted_footing"))
      it._liftedFooting = Values.footing(record, it._liftedFooting);
    if (record.open(key + ".landing_footing"))
      it._landingFooting = Values.footing(record, it._landingFooting);
    if (record.open(key + ".arc"))
      it._arc = Values.arc(record, it._arc);
    if (record._within(key + ".owed", 0.0, 2.0))
      it._owed = record.integer(it._owed);
    if (record._isJudging)
      record._blame(key, BodyInvariants._gait(it));
  }

  static ofGround(record, key, it) {
    if (record.open(key + ".flights"))
      Values.listOfFlight(record, it.flights);
    Snapshot.ofHeightGrid(record, key + ".grid", it.grid);
    Snapshot.ofProbes(record, key + ".probes", it.probes);
    if (record.open(key + ".floor"))
      it.floor = record.number(it.floor);
    if (record._within(key + ".size", 0.0001, 1000000000.0))
      it.size = record.number(it.size);
    if (record._within(key + ".feet", 0.7, 1.4))
      it.feet = record.number(it.feet);
    if (record.open(key + ".is_in_use"))
      it.isInUse = record.flag(it.isInUse);
    if (record._isJudging)
      record._blame(key, BodyInvariants._ground(it));
  }

  static ofHeightGrid(record, key, it) {
    if (record.open(key + ".heights"))
      Values.listOfFloat(record, it._heights);
    if (record._within(key + ".columns", 0.0, 2000000000.0))
      it._columns = record.integer(it._columns);
    if (record.open(key + ".corner"))
      it._corner = Values.vec3(record, it._corner);
    if (record.open(key + ".to_column"))
      it._toColumn = Values.vec3(record, it._toColumn);
    if (record.open(key + ".to_row"))
      it._toRow = Values.vec3(record, it._toRow);
    if (record._isJudging)
      record._blame(key, BodyInvariants._grid(it));
  }

  static ofProbes(record, key, it) {
    if (record.open(key + ".is_on"))
      it.isOn = record.flag(it.isOn);
    if (record.open(key + ".is_asking"))
      it.isAsking = record.flag(it.isAsking);
    Snapshot.ofPatch(record, key + ".patch", it._patch);
    if (record.open(key + ".frame"))
      it._frame = Values.placement(record, it._frame);
    if (record._within(key + ".size", 0.0001, 1000000000.0))
      it._size = record.number(it._size);
    if (record.open(key + ".centre"))
      it._centre = Values.vec3(record, it._centre);
    if (record.open(key + ".way"))
      it._way = Values.vec3(record, it._way);
    if (record._within(key + ".cursor", 0.0, 2000000000.0))
      it._cursor = record.integer(it._cursor);
    if (record._within(key + ".waited", 0.0, 2000000000.0))
      it._waited = record.integer(it._waited);
    if (record.open(key + ".node"))
      it._node = Values.vec3(record, it._node);
    if (record._within(key + ".link", -1.0, 3.0))
      it._link = record.integer(it._link);
    if (record.open(key + ".near"))
      it._near = Values.vec3(record, it._near);
    if (record.open(key + ".far"))
      it._far = Values.vec3(record, it._far);
    if (record._isJudging)
      record._blame(key, BodyInvariants._probes(it));
  }

  static ofPatch(record, key, it) {
    if (record.open(key + ".nodes"))
      Values.listOfVec3(record, it._nodes);
    if (record.open(key + ".crossings"))
      Values.listOfFloat(record, it._crossings);
  }

  static ofClimb(record, key, it) {
    if (record.open(key + ".stoop"))
      it.stoop = record.number(it.stoop);
    if (record.open(key + ".rate"))
      it._rate = record.number(it._rate);
  }

  static ofPilot(record, key, it) {
    Snapshot.ofSteering(record, key + ".steering", it.steering);
    Snapshot.ofPursuit(record, key + ".pursuit", it.pursuit);
    if (record.open(key + ".balked"))
      it._balked = record.number(it._balked);
  }

  static ofSteering(record, key, it) {
    Snapshot.ofPathfinder(record, key + ".pathfinder", it.pathfinder);
    Snapshot.ofNeighbours(record, key + ".neighbours", it.neighbours);
    if (record.open(key + ".remaining"))
      it.remaining = record.number(it.remaining);
    if (record.open(key + ".nearest"))
      it._nearest = record.number(it._nearest);
    if (record.open(key + ".stalled"))
      it._stalled = record.number(it._stalled);
    if (record.open(key + ".waypoint"))
      it._waypoint = Values.vec3(record, it._waypoint);
    if (record.open(key + ".swerve"))
      it._swerve = record.number(it._swerve);
    if (record.open(key + ".jammed"))
      it._jammed = record.number(it._jammed);
    if (record.open(key + ".yielding"))
      it._yielding = record.number(it._yielding);
    if (record.open(key + ".escape"))
      it._escape = Values.vec3(record, it._escape);
  }

  static ofPathfinder(record, key, it) {
    if (record.open(key + ".obstacles"))
      Values.listOfObstacle(record, it.obstacles);
    if (record._within(key + ".size", 0.0001, 1000000000.0))
      it.size = record.number(it.size);
    if (record.open(key + ".is_lost"))
      it.isLost = record.flag(it.isLost);
    if (record.open(key + ".corners"))
      Values.listOfVec3(record, it._corners);
    if (record.open(key + ".costs"))
      Values.listOfFloat(record, it._costs);
    if (record.open(key + ".onward"))
      Values.listOfInt(record, it._onward);
    if (record.open(key + ".is_closed"))
      Values.listOfBool(record, it._isClosed);
    if (record.open(key + ".has_plan"))
      it._hasPlan = record.flag(it._hasPlan);
    if (record.open(key + ".goal"))
      it._goal = Values.vec3(record, it._goal);
    if (record.open(key + ".aimed"))
      it._aimed = record.integer(it._aimed);
    if (record._isJudging)
      record._blame(key, BodyInvariants._pathfinder(it));
  }

  static ofNeighbours(record, key, it) {
    if (record.open(key + ".movers"))
      Values.listOfMover(record, it.movers);
    if (record.open(key + ".radii"))
      Values.listOfFloat(record, it.radii);
    if (record.open(key + ".ids"))
      Values.listOfInt(record, it._ids);
    if (record._isJudging)
      record._blame(key, BodyInvariants._neighbours(it));
  }

  static ofPursuit(record, key, it) {
    if (record.open(key + ".is_on"))
      it.isOn = record.flag(it.isOn);
    if (record.open(key + ".is_waiting"))
      it.isWaiting = record.flag(it.isWaiting);
    if (record.open(key + ".distance"))
      it.distance = record.number(it.distance);
    if (record.open(key + ".target"))
      it._target = Values.mover(record, it._target);
    if (record.open(key + ".drift"))
      it._drift = Values.vec3(record, it._drift);
  }

  static ofLook(record, key, it) {
    if (record.open(key + ".name"))
      it.name = record.text(it.name);
    if (record.open(key + ".end"))
      it.end = record.number(it.end);
    if (record._within(key + ".feeling", -1.0, Feelings.COUNT - 1))
      it.feeling = record.integer(it.feeling);
    if (record.open(key + ".channels"))
      Values.listOfChannel(record, it._channels);
    if (record.open(key + ".weights"))
      Values.listOfFloat(record, it._weights);
    if (record.open(key + ".key"))
      it._key = record.integer(it._key);
    if (record.open(key + ".initial"))
      it._initial = record.number(it._initial);
    if (record.open(key + ".strength"))
      it._strength = record.number(it._strength);
    if (record.open(key + ".start"))
      it._start = record.number(it._start);
    if (record.open(key + ".peak"))
      it._peak = record.number(it._peak);
    if (record.open(key + ".release"))
      it._release = record.number(it._release);
    if (record._isJudging)
      record._blame(key, FaceInvariants._look(it));
  }

  static ofUtterance(record, key, it) {
    if (record.open(key + ".phones"))
      Values.listOfPhone(record, it.phones);
    if (record.open(key + ".alphabet"))
      it.alphabet = record.choice(it.alphabet, 14);
    if (record.open(key + ".language"))
      it.language = record.text(it.language);
    if (record._within(key + ".audio_seconds", 0.0, 14400.0))
      it.audioSeconds = record.number(it.audioSeconds);
  }

  static ofGazeController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".use_neck"))
      it._useNeck = record.flag(it._useNeck);
    if (record.open(key + ".use_torso"))
      it._useTorso = record.flag(it._useTorso);
    if (record._within(key + ".reaction_time", 0.0, 1.0))
      it._reactionTime = record.number(it._reactionTime);
    if (record._within(key + ".head_alignment", 0.0, 1.0))
      it._headAlignment = record.number(it._headAlignment);
    if (record._within(key + ".eye_range", 5.0, 55.0))
      it._eyeRange = record.number(it._eyeRange);
    if (record._within(key + ".full_look_angle", 5.0, 90.0))
      it._fullLookAngle = record.number(it._fullLookAngle);
    if (record.open(key + ".is_looking"))
      it.isLooking = record.flag(it.isLooking);
    if (record.open(key + ".is_glancing"))
      it._isGlancing = record.flag(it._isGlancing);
    if (record.open(key + ".glanced"))
      it._glanced = Values.vec3(record, it._glanced);
    if (record.open(key + ".glance_end"))
      it._glanceEnd = record.number(it._glanceEnd);
    if (record.open(key + ".is_suggested"))
      it._isSuggested = record.flag(it._isSuggested);
    if (record.open(key + ".suggested"))
      it._suggested = Values.vec3(record, it._suggested);
    if (record.open(key + ".glance_reach"))
      it._glanceReach = record.choice(it._glanceReach, 4);
    if (record.open(key + ".target_reach"))
      it._targetReach = record.choice(it._targetReach, 4);
    if (record.open(key + ".head_goal"))
      it._headGoal = Values.angles(record, it._headGoal);
    Snapshot.ofTarget(record, key + ".target", it._target);
    Snapshot.ofHeadTurn(record, key + ".head", it._head);
    if (record.open(key + ".saccade"))
      it._saccade = Values.saccade(record, it._saccade);
    if (record.open(key + ".is_jump_due"))
      it._isJumpDue = record.flag(it._isJumpDue);
    if (record.open(key + ".jump_time"))
      it._jumpTime = record.number(it._jumpTime);
    if (record.open(key + ".is_on_target"))
      it._isOnTarget = record.flag(it._isOnTarget);
    if (record.open(key + ".fixation"))
      it._fixation = Values.vec3(record, it._fixation);
    if (record.open(key + ".fixation_before"))
      it._fixationBefore = Values.vec3(record, it._fixationBefore);
    if (record.open(key + ".side"))
      it._side = record.number(it._side);
    if (record.open(key + ".hold"))
      it._hold = record.number(it._hold);
    if (record.open(key + ".hold_before"))
      it._holdBefore = record.number(it._holdBefore);
    if (record.open(key + ".viewpoint"))
      it._viewpoint = Values.vec3(record, it._viewpoint);
    if (record.open(key + ".centre"))
      it._centre = Values.vec3(record, it._centre);
    if (record._within(key + ".figure_range", 0.0, 55.0))
      it._figureRange = record.number(it._figureRange);
  }

  static ofTarget(record, key, it) {
    if (record.open(key + ".position"))
      it._position = Values.vec3(record, it._position);
    if (record.open(key + ".velocity"))
      it._velocity = Values.vec3(record, it._velocity);
    if (record.open(key + ".sampled"))
      it._sampled = record.number(it._sampled);
    if (record.open(key + ".gap"))
      it._gap = record.number(it._gap);
  }

  static ofHeadTurn(record, key, it) {
    Snapshot.ofSpring(record, key + ".neck_yaw", it._neckYaw);
    Snapshot.ofSpring(record, key + ".neck_pitch", it._neckPitch);
    Snapshot.ofSpring(record, key + ".torso_yaw", it._torsoYaw);
    Snapshot.ofSpring(record, key + ".torso_pitch", it._torsoPitch);
    if (record.open(key + ".goal"))
      it._goal = Values.angles(record, it._goal);
    if (record.open(key + ".torso_goal"))
      it._torsoGoal = Values.angles(record, it._torsoGoal);
    if (record.open(key + ".neck_start"))
      it._neckStart = record.number(it._neckStart);
    if (record.open(key + ".torso_start"))
      it._torsoStart = record.number(it._torsoStart);
  }

  static ofFaceController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".looks")) {
      const count = record._count(it._looks.length);
      while (it._looks.length > count)
        it._looks.pop();
      while (it._looks.length < count)
        it._looks.push(new Look());
      for (let i = 0; i < count; i++)
        Snapshot.ofLook(record, key + ".looks" + "." + NumberText.format(i), it._looks[i]);
    }
    if (record.open(key + ".ingredients"))
      Values.listOfIngredient(record, it._ingredients);
    if (record.open(key + ".avatars_own"))
      Values.listOfString(record, it._avatarsOwn);
    Snapshot.ofMoodFace(record, key + ".mood", it._mood);
    if (record.open(key + ".feelings_end"))
      it._feelingsEnd = record.number(it._feelingsEnd);
  }

  static ofMoodFace(record, key, it) {
    if (record.open(key + ".is_showing"))
      it.isShowing = record.flag(it.isShowing);
    if (record._within(key + ".mask", 0.0, Part.ALL))
      it.mask = record.integer(it.mask);
    if (record.open(key + ".levels"))
      Values.buffer(record, it._levels);
    if (record.open(key + ".levels_before"))
      Values.buffer(record, it._levelsBefore);
    if (record.open(key + ".replacements")) {
      const count = record._count(it._replacements.length);
      while (it._replacements.length > count)
        it._replacements.pop();
      while (it._replacements.length < count)
        it._replacements.push(new Look());
      for (let i = 0; i < count; i++)
        Snapshot.ofLook(record, key + ".replacements" + "." + NumberText.format(i), it._replacements[i]);
    }
    if (record.open(key + ".replaced"))
      Values.listOfInt(record, it._replaced);
    if (record._isJudging)
      record._blame(key, FaceInvariants._mood(it));
  }

  static ofSpeechController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record._within(key + ".articulation", 0.0, 1.5))
      it._articulation = record.number(it._articulation);
    if (record._within(key + ".latency", -0.25, 1.0))
      it._latency = record.number(it._latency);
    if (record.open(key + ".is_speaking"))
      it.isSpeaking = record.flag(it.isSpeaking);
    if (record.open(key + ".is_paused"))
      it.isPaused = record.flag(it.isPaused);
    if (record.open(key + ".is_voiced"))
      it.isVoiced = record.flag(it.isVoiced);
    if (record.open(key + ".unknown_phones"))
      Values.listOfString(record, it.unknownPhones);
    if (record.open(key + ".alphabet"))
      it.alphabet = record.choice(it.alphabet, 14);
    if (record.open(key + ".source"))
      it.source = record.choice(it.source, 5);
    Snapshot.ofPhoneMap(record, key + ".map", it._map);
    Snapshot.ofTrack(record, key + ".track", it._track);
    Snapshot.ofFeed(record, key + ".feed", it._feed);
    Snapshot.ofLineQueue(record, key + ".waiting", it._waiting);
    Snapshot.ofPlayhead(record, key + ".playhead", it._playhead);
    if (record._within(key + ".lines", 0.0, 2000000000.0))
      it._lines = record.integer(it._lines);
    if (record.open(key + ".last_command_time"))
      it._lastCommandTime = record.number(it._lastCommandTime);
    if (record.open(key + ".paused_at"))
      it._pausedAt = record.number(it._pausedAt);
    Snapshot.ofOutline(record, key + ".outline", it._outline);
    if (record.open(key + ".sought_line"))
      it._soughtLine = record.integer(it._soughtLine);
    if (record.open(key + ".sought"))
      it._sought = record.number(it._sought);
    if (record.open(key + ".hearing_time"))
      it._hearingTime = record.number(it._hearingTime);
    if (record.open(key + ".heard_before"))
      it._heardBefore = record.number(it._heardBefore);
    if (record.open(key + ".told"))
      it._told = record.number(it._told);
    Snapshot.ofMouth(record, key + ".held", it._held);
    if (record.open(key + ".held_time"))
      it._heldTime = record.number(it._heldTime);
    if (record.open(key + ".fade_seconds"))
      it._fadeSeconds = record.number(it._fadeSeconds);
    if (record._isJudging)
      record._blame(key, ControlInvariants._codes(it._events, 9));
  }

  static ofPhoneMap(record, key, it) {
    if (record.open(key + ".entries"))
      Values.listOfMapEntry(record, it._entries);
  }

  static ofTrack(record, key, it) {
    if (record.open(key + ".duration"))
      it.duration = record.number(it.duration);
    if (record.open(key + ".segments"))
      Values.listOfSegment(record, it._segments);
  }

  static ofFeed(record, key, it) {
    if (record.open(key + ".is_open"))
      it.isOpen = record.flag(it.isOpen);
    if (record.open(key + ".is_cut"))
      it.isCut = record.flag(it.isCut);
    if (record.open(key + ".is_audio"))
      it.isAudio = record.flag(it.isAudio);
    if (record.open(key + ".is_microphone"))
      it.isMicrophone = record.flag(it.isMicrophone);
    Snapshot.ofHearing(record, key + ".hearing", it.hearing);
    if (record.open(key + ".cues"))
      Values.listOfCue(record, it._cues);
    if (record._isJudging)
      record._blame(key, SpeechInvariants._feed(it));
  }

  static ofHearing(record, key, it) {
    if (record._within(key + ".duration", 0.0, 1000000000.0))
      it.duration = record.number(it.duration);
    Snapshot.ofBands(record, key + ".bands", it._bands);
    Snapshot.ofLevels(record, key + ".levels", it._levels);
    Snapshot.ofNetwork(record, key + ".network", it._network);
    Snapshot.ofShaper(record, key + ".shaper", it._shaper);
    Snapshot.ofFrames(record, key + ".frames", it._frames);
  }

  static ofBands(record, key, it) {
    if (record._within(key + ".rate", 0.0, 48000.0))
      it.rate = record.integer(it.rate);
    if (record._within(key + ".progress", 0.0, 48000.0))
      it.progress = record.integer(it.progress);
    if (record.open(key + ".last"))
      it.last = record.number(it.last);
    if (record.open(key + ".ring"))
      Values.listOfFloat(record, it._ring);
    if (record._within(key + ".oldest", 0.0, 2000000000.0))
      it._oldest = record.integer(it._oldest);
    if (record.open(key + ".is_empty"))
      it._isEmpty = record.flag(it._isEmpty);
    if (record._isJudging)
      record._blame(key, SpeechInvariants._bands(it));
  }

  static ofLevels(record, key, it) {
    if (record._within(key + ".means", 0.0, 1000000000000000.0))
      Values.buffer(record, it._means);
    if (record._within(key + ".peak", 0.0, 1000000000000000.0))
      it._peak = record.number(it._peak);
    if (record._within(key + ".frames", 0.0, Levels._MEAN_FRAMES))
      it._frames = record.number(it._frames);
  }

  static ofNetwork(record, key, it) {
    if (record.open(key + ".memory"))
      Values.buffer(record, it._memory);
  }

  static ofShaper(record, key, it) {
    if (record.open(key + ".shapes"))
      Values.buffer(record, it._shapes);
    if (record.open(key + ".seal"))
      it._seal = record.number(it._seal);
    if (record.open(key + ".speech"))
      it._speech = record.number(it._speech);
    if (record.open(key + ".stress"))
      it._stress = record.number(it._stress);
    if (record.open(key + ".is_stressed"))
      it._isStressed = record.flag(it._isStressed);
    if (record._within(key + ".seal_left", 0.0, 2000000000.0))
      it._sealLeft = record.integer(it._sealLeft);
    if (record._within(key + ".voice_left", 0.0, 2000000000.0))
      it._voiceLeft = record.integer(it._voiceLeft);
    if (record._within(key + ".stress_left", 0.0, 2000000000.0))
      it._stressLeft = record.integer(it._stressLeft);
  }

  static ofFrames(record, key, it) {
    if (record._within(key + ".count", 0.0, 100000000000.0))
      it.count = record.number(it.count);
    if (record.open(key + ".packed"))
      Values.listOfInt(record, it._packed);
    if (record.open(key + ".keeps_all"))
      it._keepsAll = record.flag(it._keepsAll);
    if (record._isJudging)
      record._blame(key, SpeechInvariants._frames(it));
  }

  static ofLineQueue(record, key, it) {
    if (record.open(key + ".cues"))
      Values.listOfCue(record, it._cues);
    if (record._within(key + ".counts", 0.0, 2000000000.0))
      Values.listOfInt(record, it._counts);
    if (record._isJudging)
      record._blame(key, SpeechInvariants._queue(it));
  }

  static ofPlayhead(record, key, it) {
    if (record.open(key + ".anchor"))
      it._anchor = record.number(it._anchor);
    if (record.open(key + ".anchor_time"))
      it._anchorTime = record.number(it._anchorTime);
    if (record.open(key + ".correction"))
      it._correction = record.number(it._correction);
    if (record.open(key + ".reported"))
      it._reported = record.number(it._reported);
    if (record.open(key + ".report_time"))
      it._reportTime = record.number(it._reportTime);
    if (record.open(key + ".change_time"))
      it._changeTime = record.number(it._changeTime);
    if (record.open(key + ".block"))
      it._block = record.number(it._block);
    if (record.open(key + ".is_repeating"))
      it._isRepeating = record.flag(it._isRepeating);
    if (record.open(key + ".lateness"))
      it._lateness = record.number(it._lateness);
  }

  static ofOutline(record, key, it) {
    if (record.open(key + ".vowels"))
      Values.listOfVowel(record, it.vowels);
    if (record.open(key + ".start"))
      it.start = record.number(it.start);
    if (record.open(key + ".end"))
      it.end = record.number(it.end);
  }

  static ofMouth(record, key, it) {
    if (record.open(key + ".shapes"))
      Values.buffer(record, it.shapes);
    if (record.open(key + ".seal"))
      it.seal = record.number(it.seal);
    if (record.open(key + ".tuck"))
      it.tuck = record.number(it.tuck);
    if (record.open(key + ".clench"))
      it.clench = record.number(it.clench);
    if (record.open(key + ".rounding"))
      it.rounding = record.number(it.rounding);
  }

  static ofBlinkController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record._within(key + ".blinks_per_minute", 0.0, 60.0))
      it._blinksPerMinute = record.number(it._blinksPerMinute);
    if (record._within(key + ".speaking_factor", 0.0, 3.0))
      it._speakingFactor = record.number(it._speakingFactor);
    if (record._within(key + ".partial_share", 0.0, 1.0))
      it._partialShare = record.number(it._partialShare);
    if (record._within(key + ".gaze_shift_chance", 0.0, 1.0))
      it._gazeShiftChance = record.number(it._gazeShiftChance);
    if (record._within(key + ".lid_follow", 0.0, 1.0))
      it._lidFollow = record.number(it._lidFollow);
    if (record.open(key + ".left"))
      it._left = Values.lid(record, it._left);
    if (record.open(key + ".right"))
      it._right = Values.lid(record, it._right);
    if (record.open(key + ".is_still"))
      it._isStill = record.flag(it._isStill);
    if (record.open(key + ".wait"))
      it._wait = record.number(it._wait);
  }
}
