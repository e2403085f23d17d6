# ▦ stands for the path. Every word must be in a phrase; `given` holds those that ask nothing.
parts:
  gap: <stop>
  gap_ahead: ""

clauses:
  sides: 几/多少 (条 边 | 个 顶点/角)
  ask: <what> | 哪 [一] 种/个 | 几边形 | 图形/形状 是/为 | 判断/识别/说出
  given: |
    ▦ | svg/path/d | 下面/以下/下列/有/这/该/此/一/个/条/段/路径/元素/代码/数据/它/的/了/是/会/能/
      所/请/看/呢/样/几何/图形/形状/多边形
    画/绘制/描绘/描述/表示/围成/构成/渲染/对应/得到/成/出来/出/后
