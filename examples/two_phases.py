"""Plans once, then runs one executor and one workspace over a series of frames."""

import numpy as np

import aclnn_py

rng = np.random.default_rng(0)
frame = np.empty((1, 3, 240, 320), np.float32)

with (
    aclnn_py.plan(aclnn_py.instance_norm, frame, gamma=[1, 1, 1], beta=[0, 0, 0]) as executor,
    aclnn_py.Workspace(executor.workspace_size) as workspace,
    aclnn_py.Stream() as stream,
):
    print(f"Phase 1 asks for a workspace of {executor.workspace_size} bytes.")
    y, mean, _ = executor.outputs
    for brightness in (50, 100, 200):
        frame[...] = rng.normal(brightness, 10, frame.shape)
        executor.run(workspace, stream)
        stream.synchronize()

        print(f"brightness {brightness:3}: mean {mean.mean():6.2f}, deviation of y {y.std():.4f}")
        np.testing.assert_allclose(mean, frame.mean((2, 3), np.float64, keepdims=True), rtol=1e-5)
        np.testing.assert_allclose(y.std((2, 3)), 1, rtol=1e-4)
