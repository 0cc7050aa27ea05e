from ehlab import objc

SAVE = objc.Function(
    "save",
    [
        objc.Local("doc", "__strong id", objc.Call("open_document")),
        objc.Try(
            objc.Synchronized(
                "lock",
                [objc.Call("write_out", "doc"), objc.If(objc.Call("is_done"), objc.Return(1))],
            ),
            [
                objc.Catch("IOError *", objc.Call("report", "e"), name="e"),
                objc.Catch("...", objc.Throw()),
            ],
            finally_=objc.Call("close_document", "doc"),
        ),
        objc.Return(0),
    ],
    parameters={"lock": "id"},
    returns="int",
)

COUNTER = objc.Interface(
    "Counter",
    [
        objc.Ivar("total", "long"),
        objc.Ivar("ready", "unsigned", 1),
        objc.Ivar("level", "int", 9),
        objc.Ivar("bounds", "CGRect"),
        objc.Ivar("limit", "const short"),
        objc.Ivar("owner", "id", declared="synthesized"),
    ],
    objc.NSObject,
)
