# From the root of a clone: conda env create -f environment.yml
name: ehlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - llvmlite=0.50
  - anywidget>=0.9
  - click>=8.2
  - ipykernel>=6.29
  - ipython>=8.20
  - ipywidgets>=8.1
  - lazy-loader>=0.4
  - traitlets>=5.14
  - jinja2>=3.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.9
  - nbclient>=0.10
  - nbconvert-core>=7.16
  - nbformat>=5.10
  - pandas>=3
  - pyarrow>=18
  - pygments>=2.18
  - tqdm>=4.66
  - webencodings>=0.5
  - pip
  - pip:
      - .
