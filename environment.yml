# From the root of a clone: conda env create -f environment.yml
name: ehlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - llvmlite=0.50
  # With these, source code and every cross-check work too.
  - clang=22
  - clangxx=22
  - llvm-tools=22
  - lld=22
  - anywidget>=0.9
  - click>=8.2
  - cloudpickle>=3
  - filelock>=3.13
  - ipykernel>=6.29
  - ipython>=8.20
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.2
  - lazy-loader>=0.4
  - matplotlib-base>=3.9
  - nbclient>=0.10
  - nbconvert-core>=7.16
  - nbformat>=5.10
  - pandas>=3
  - platformdirs>=4
  - pyarrow>=18
  - pygments>=2.18
  - tqdm>=4.66
  - traitlets>=5.14
  - webencodings>=0.5
  - pip
  - pip:
      - .
