/** The frame's own few words. All else that a participant reads comes from the study file. */
export default {
  sending: "Sending…",
  wall: "A study has nothing to show on a screen.",
};
