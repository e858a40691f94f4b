;--- version of two eras
declare void @g(i8* byval) noundef
