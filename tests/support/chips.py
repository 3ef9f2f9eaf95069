"""A chip of each product family."""

CHIPS = {
    "Ascend 950": "Ascend950DT_9581",
    "Atlas A3": "Ascend910_9391",
    "Atlas A2": "Ascend910B3",
    "Atlas 200I/500 A2": "Ascend310B1",
    "Atlas inference": "Ascend310P3",
    "Atlas training": "Ascend910B",
}
A2, INFERENCE, TRAINING = (CHIPS[f"Atlas {name}"] for name in ("A2", "inference", "training"))
