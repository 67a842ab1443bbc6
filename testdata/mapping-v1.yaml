# Check this draft, then pass it as --map. Right and left are the avatar's own.
version: 1

bones:
  hips: "spiH" # guessed from the skeleton's shape
  spine: "enipS" # guessed from the skeleton's shape
  chest: "2enipS" # guessed from the skeleton's shape
  neck: "kceN" # guessed from the skeleton's shape
  head: "daeH" # guessed from the skeleton's shape
  rightEye: "eyEthgiR" # guessed from the skeleton's shape
  leftEye: "eyEtfeL" # guessed from the skeleton's shape
  rightShoulder: "redluohSthgiR" # guessed from the skeleton's shape
  rightUpperArm: "mrAthgiR" # guessed from the skeleton's shape
  rightLowerArm: "mrAeroFthgiR" # guessed from the skeleton's shape
  # rightLowerArmTwist1: # optional
  # rightLowerArmTwist2: # optional
  rightHand: "dnaHthgiR" # guessed from the skeleton's shape
  rightThumbMetacarpal: "1bmuhTdnaHthgiR" # guessed from the skeleton's shape
  rightThumbProximal: "2bmuhTdnaHthgiR" # guessed from the skeleton's shape
  rightThumbDistal: "3bmuhTdnaHthgiR" # guessed from the skeleton's shape
  rightIndexProximal: "1xednIdnaHthgiR" # guessed from the skeleton's shape
  rightIndexIntermediate: "2xednIdnaHthgiR" # guessed from the skeleton's shape
  rightIndexDistal: "3xednIdnaHthgiR" # guessed from the skeleton's shape
  rightMiddleProximal: "1elddiMdnaHthgiR" # guessed from the skeleton's shape
  rightMiddleIntermediate: "2elddiMdnaHthgiR" # guessed from the skeleton's shape
  rightMiddleDistal: "3elddiMdnaHthgiR" # guessed from the skeleton's shape
  rightRingProximal: "1gniRdnaHthgiR" # guessed from the skeleton's shape
  rightRingIntermediate: "2gniRdnaHthgiR" # guessed from the skeleton's shape
  rightRingDistal: "3gniRdnaHthgiR" # guessed from the skeleton's shape
  rightLittleProximal: "1elttiLdnaHthgiR" # guessed from the skeleton's shape
  rightLittleIntermediate: "2elttiLdnaHthgiR" # guessed from the skeleton's shape
  rightLittleDistal: "3elttiLdnaHthgiR" # guessed from the skeleton's shape
  leftShoulder: "redluohStfeL" # guessed from the skeleton's shape
  leftUpperArm: "mrAtfeL" # guessed from the skeleton's shape
  leftLowerArm: "mrAeroFtfeL" # guessed from the skeleton's shape
  # leftLowerArmTwist1: # optional
  # leftLowerArmTwist2: # optional
  leftHand: "dnaHtfeL" # guessed from the skeleton's shape
  leftThumbMetacarpal: "1bmuhTdnaHtfeL" # guessed from the skeleton's shape
  leftThumbProximal: "2bmuhTdnaHtfeL" # guessed from the skeleton's shape
  leftThumbDistal: "3bmuhTdnaHtfeL" # guessed from the skeleton's shape
  leftIndexProximal: "1xednIdnaHtfeL" # guessed from the skeleton's shape
  leftIndexIntermediate: "2xednIdnaHtfeL" # guessed from the skeleton's shape
  leftIndexDistal: "3xednIdnaHtfeL" # guessed from the skeleton's shape
  leftMiddleProximal: "1elddiMdnaHtfeL" # guessed from the skeleton's shape
  leftMiddleIntermediate: "2elddiMdnaHtfeL" # guessed from the skeleton's shape
  leftMiddleDistal: "3elddiMdnaHtfeL" # guessed from the skeleton's shape
  leftRingProximal: "1gniRdnaHtfeL" # guessed from the skeleton's shape
  leftRingIntermediate: "2gniRdnaHtfeL" # guessed from the skeleton's shape
  leftRingDistal: "3gniRdnaHtfeL" # guessed from the skeleton's shape
  leftLittleProximal: "1elttiLdnaHtfeL" # guessed from the skeleton's shape
  leftLittleIntermediate: "2elttiLdnaHtfeL" # guessed from the skeleton's shape
  leftLittleDistal: "3elttiLdnaHtfeL" # guessed from the skeleton's shape

# The other joints, indented by depth:
#   "1enipS"
#        "1tsiwTmrAeroFtfeL"
#        "2tsiwTmrAeroFtfeL"
#            "4bmuhTdnaHtfeL"
#            "4xednIdnaHtfeL"
#            "4elddiMdnaHtfeL"
#            "4gniRdnaHtfeL"
#            "4elttiLdnaHtfeL"
#        "1tsiwTmrAeroFthgiR"
#        "2tsiwTmrAeroFthgiR"
#            "4bmuhTdnaHthgiR"
#            "4xednIdnaHthgiR"
#            "4elddiMdnaHthgiR"
#            "4gniRdnaHthgiR"
#            "4elttiLdnaHthgiR"
#  "geLpUtfeL"
#   "geLtfeL"
#  "geLpUthgiR"
#   "geLthgiR"

# A channel takes a morph, a list, or morphs with weights, as in {smileL: 1, smileR: 0.8}.
face:
  # browRaise: # recognised: ["browOuterUpRight" "browOuterUpLeft" "browInnerUp"]
  # browFurrow: # recognised: ["browDownRight" "browDownLeft"]
  # browInnerUp: # recognised: ["browInnerUp"]
  blink: [eyeWideLeft, eyeWideRight]
  # squint: # recognised: ["eyeSquintRight" "eyeSquintLeft"]
  # eyeWide: # recognised: ["eyeWideRight" "eyeWideLeft"]
  jawOpen: mouthFunnel
  smile: {mouthFrownLeft: 1, mouthFrownRight: 0.5}
  # frown: # recognised: ["mouthFrownRight" "mouthFrownLeft"]
  # pucker: # recognised: ["mouthPucker"]
  # funnel: # recognised: ["mouthFunnel"]
  # lipPress: # recognised: ["mouthPressRight" "mouthPressLeft"]
  # lipStretch: # recognised: ["mouthStretchRight" "mouthStretchLeft"]
  cheekPuff:
  # noseWrinkle: # recognised: ["noseSneerRight" "noseSneerLeft"]

# The rig's morphs:
#   "browInnerUp"
#   "browOuterUpLeft"
#   "browOuterUpRight"
#   "browDownLeft"
#   "browDownRight"
#   "eyeBlinkLeft"
#   "eyeBlinkRight"
#   "eyeSquintLeft"
#   "eyeSquintRight"
#   "eyeWideLeft"
#   "eyeWideRight"
#   "jawOpen"
#   "mouthSmileLeft"
#   "mouthSmileRight"
#   "mouthFrownLeft"
#   "mouthFrownRight"
#   "mouthPucker"
#   "mouthFunnel"
#   "mouthPressLeft"
#   "mouthPressRight"
#   "mouthStretchLeft"
#   "mouthStretchRight"
#   "cheekPuff"
#   "noseSneerLeft"
#   "noseSneerRight"
