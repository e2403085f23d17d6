# The first word of a language is the one that answers use.
line: {en: [line, line segment, straight line], zh: [线段, 直线]}
triangle: {en: [triangle], zh: [三角形]}
quadrilateral: {en: [quadrilateral], zh: [四边形]}
square: {en: [square], zh: [正方形]}
rectangle: {en: [rectangle], zh: [长方形, 矩形]}
rhombus: {en: [rhombus], zh: [菱形]}
parallelogram: {en: [parallelogram], zh: [平行四边形]}
kite: {en: [kite], zh: [筝形, 风筝形]}
trapezoid: {en: [trapezoid, trapezium], zh: [梯形]}
pentagon: {en: [pentagon], zh: [五边形]}
hexagon: {en: [hexagon], zh: [六边形]}
heptagon: {en: [heptagon], zh: [七边形]}
octagon: {en: [octagon], zh: [八边形]}
nonagon: {en: [nonagon], zh: [九边形]}
decagon: {en: [decagon], zh: [十边形]}
circle: {en: [circle], zh: [圆, 圆形]}
ellipse: {en: [ellipse, oval], zh: [椭圆, 椭圆形]}
sector: {en: [sector], zh: [扇形]}
semicircle: {en: [semicircle], zh: [半圆, 半圆形]}
