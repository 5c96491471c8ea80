"""Trains three small models in PyTorch and multiplies in CuPy and JAX, printing losses, step times and errors.

Run it plainly and under `gemmsmith run`, and compare. The arguments choose among transformer, mlp, lstm, forms,
cupy and jax. Copies that share a file in FRAMEWORKS_LOCK start side by side and take turns to time.
"""
import fcntl
import os
import statistics
import sys
import time

lock = open(os.environ.get("FRAMEWORKS_LOCK", __file__))
fcntl.flock(lock, fcntl.LOCK_SH)
names = sys.argv[1:] or ["transformer", "mlp", "lstm", "forms", "cupy", "jax"]


def check_cupy():
    import cupy
    import numpy

    random = numpy.random.default_rng(1)
    for kind in "efdFD":
        for left, right in [((300, 200), (200, 100)), ((5, 30, 20), (5, 20, 10)), ((3, 1, 30, 20), (4, 20, 10))]:
            a, b = (random.normal(size=(*shape, 2)) @ [1, 1j if kind in "FD" else 0] for shape in (left, right))
            a, b = a.astype(kind), b.astype(kind)
            exact = numpy.einsum("...ik,...kj", a.astype("D"), b.astype("D"))
            error = abs(cupy.matmul(cupy.asarray(a), cupy.asarray(b)).get() - exact).max() / abs(exact).max()
            print(f"cupy {a.dtype} {left} error {error / numpy.finfo(kind).eps:.2f} eps", flush=True)


def check_jax():
    """JAX reaches cuBLAS by dlopen and dlsym, as TensorFlow does."""
    os.environ.update(XLA_FLAGS="--xla_gpu_enable_triton_gemm=false", XLA_PYTHON_CLIENT_PREALLOCATE="false")
    import jax
    import numpy

    a, b = numpy.random.default_rng(1).normal(size=(2, 300, 300)).astype("f")
    exact = numpy.einsum("ik,kj", a.astype("d"), b.astype("d"))
    error = abs(numpy.asarray(jax.numpy.matmul(a, b, precision="highest")) - exact).max() / abs(exact).max()
    print(f"jax on {jax.default_backend()} error {error / numpy.finfo('f').eps:.2f} eps", flush=True)


def check_forms():
    """The products that training leaves out, against the CPU's in a wider type."""
    import torch
    from torch.nn import functional

    forms = {
        "bias": lambda a, b, v: functional.linear(a, b, v),
        "relu": lambda a, b, v: torch._addmm_activation(v, a, b.T),
        "gelu": lambda a, b, v: torch._addmm_activation(v, a, b.T, use_gelu=True)
        if a.is_cuda
        else functional.gelu(functional.linear(a, b, v), approximate="tanh"),
        "adjoint": lambda a, b, v: a @ b.mH,
        "batch": lambda a, b, v: a.view(4, -1, 200) @ b.view(4, -1, 200).mT,
    }
    torch.manual_seed(1)
    for kind in (torch.half, torch.bfloat16, torch.float, torch.double, torch.cfloat, torch.cdouble):
        parts = [torch.randn(shape, dtype=kind) / 4 for shape in ((296, 200), (104, 200), (104,))]
        errors = []
        for name in ["adjoint", "batch"] if kind.is_complex else forms:
            exact = forms[name](*(x.to(torch.cdouble if kind.is_complex else torch.double) for x in parts))
            error = (forms[name](*(x.cuda() for x in parts)).cpu() - exact).abs().max() / exact.abs().max()
            errors.append(f"{name} {error / torch.finfo(kind).eps:.2f}")
        print(kind, "errors in eps:", *errors, flush=True)
    a, b = (torch.randint(-128, 128, shape, dtype=torch.int8) for shape in ((296, 200), (104, 200)))
    print("int8 is exact:", torch.equal(torch._int_mm(a.cuda(), b.cuda().T).cpu(), a.int() @ b.int().T), flush=True)


def build(name):
    """Returns the model, and the shapes of its input and output."""
    from torch import nn

    if name == "transformer":
        layer = nn.TransformerEncoderLayer(512, 8, 2048, dropout=0, batch_first=True)
        return nn.Sequential(nn.TransformerEncoder(layer, 4), nn.Linear(512, 1024)), (32, 256, 512), (32, 256, 1024)
    if name == "mlp":
        layers = [nn.Linear(1024, 4096), nn.ReLU(), nn.Linear(4096, 4096), nn.ReLU(), nn.Linear(4096, 10)]
        return nn.Sequential(*layers), (2048, 1024), (2048, 10)
    return nn.LSTM(512, 512, 2), (64, 64, 512), (64, 64, 512)


def train(name, kind):
    """Takes eight eager steps and eight from a graph. Returns a function for each kind of step."""
    import torch

    torch.manual_seed(1)
    with torch.device("cuda"):
        model, input_shape, output_shape = build(name)
        model.to(getattr(torch, kind))
        x, y = torch.randn(input_shape, dtype=getattr(torch, kind)), torch.rand(output_shape)
    optimizer = torch.optim.SGD(model.parameters(), lr={"transformer": 0.5, "mlp": 0.01, "lstm": 5}[name])

    def step():
        optimizer.zero_grad()
        output = model(x)
        loss = torch.nn.functional.mse_loss((output[0] if name == "lstm" else output).float(), y)
        loss.backward()
        optimizer.step()
        return loss.detach()

    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        losses = [step().item() for _ in range(8)]
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        loss = step()
    for _ in range(8):
        graph.replay()
    print(f"{name} {kind} loss: first {losses[0]:.7f} eager {losses[-1]:.7f} graph {loss.item():.7f}", flush=True)
    return {"eager": step, "graph": graph.replay}


def milliseconds(step):
    import torch

    turns = []
    for _ in range(15):
        torch.cuda.synchronize()
        start = time.perf_counter()
        for _ in range(4):
            step()
        torch.cuda.synchronize()
        turns.append((time.perf_counter() - start) * 1000 / 4)
    return statistics.median(turns)


if "cupy" in names:
    check_cupy()
if "jax" in names:
    check_jax()
if "forms" in names:
    check_forms()
models = [name for name in names if name not in ("cupy", "forms", "jax")]
runs = {(name, kind): train(name, kind) for name in models for kind in ("float32", "bfloat16")}
fcntl.flock(lock, fcntl.LOCK_UN)
fcntl.flock(lock, fcntl.LOCK_EX)
for (name, kind), steps in runs.items():
    print(name, kind, "ms:", *(f"{form} {milliseconds(step):.3f}" for form, step in steps.items()), flush=True)
