from ._sections import costs as costs
