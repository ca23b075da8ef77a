<mesh>
<sharedgeometry vertexcount="3">
<vertexbuffer positions="true" normals="true" texture_coords="1">
<vertex><position x="0" y="0" z="0"/><normal x="0" y="0" z="1"/><texcoord u="0" v="0.1"/></vertex>
<vertex><position x="3" y="0" z="0"/><normal x="0" y="1" z="0"/><texcoord u="1" v="0.2"/></vertex>
<vertex><position x="0" y="4" z="0"/><normal x="1" y="0" z="0"/><texcoord u="2" v="0.3"/></vertex>
</vertexbuffer>
</sharedgeometry>
<submeshes>
<submesh material="skin" usesharedvertices="true" operationtype="triangle_list">
<faces count="1"><face v1="0" v2="1" v3="2"/></faces>
</submesh>
<submesh material="cloth" usesharedvertices="false" use32bitindexes="true" operationtype="triangle_strip">
<textures><texture alias="base" name="cloth.png"/></textures>
<faces count="2"><face v1="1" v2="0" v3="1"/><face v1="0"/></faces>
<geometry vertexcount="2">
<vertexbuffer positions="true" tangents="true" tangent_dimensions="4" binormals="true">
<vertex><position x="1" y="2" z="-12"/><tangent x="1" y="0" z="0" w="-1"/><binormal x="0" y="1" z="0"/></vertex>
<vertex><position x="-1" y="2" z="3"/><tangent x="0" y="1" z="0"/><binormal x="0" y="0" z="1"/></vertex>
</vertexbuffer>
<vertexbuffer colours_diffuse="true" colours_specular="true" texture_coords="2" texture_coord_dimensions_0="1" texture_coord_dimensions_1="short2">
<vertex><colour_diffuse value="1 0.2 0"/><colour_specular value="0 0 1 0.4"/><texcoord u="7"/><texcoord u="1" v="0.2"/></vertex>
<vertex><colour_diffuse value="0 0 0 0"/><colour_specular value="1 1 1 1"/><texcoord u="8"/><texcoord u="0" v="0"/></vertex>
</vertexbuffer>
</geometry>
<boneassignments>
<vertexboneassignment vertexindex="1" boneindex="1" weight="0.25"/>
<vertexboneassignment vertexindex="0" boneindex="0"/>
</boneassignments>
</submesh>
</submeshes>
<skeletonlink name="body.skeleton"/>
<boneassignments><vertexboneassignment vertexindex="2" boneindex="3" weight="0.5"/></boneassignments>
<levelofdetail strategy="pixel_count" numlevels="3" manual="true">
<lodgenerated value="10"><lodfacelist submeshindex="1" numfaces="0"/><lodfacelist submeshindex="0" numfaces="1"><face v1="2" v2="1" v3="0"/></lodfacelist></lodgenerated>
<lodmanual value="20" meshname="far.mesh"/>
</levelofdetail>
<submeshnames><submeshname name="cape" index="1"/></submeshnames>
<poses>
<pose target="mesh" name="smile"><poseoffset index="2" x="0" y="1" z="0" nx="0" ny="1" nz="0"/><poseoffset index="1" x="0.5" y="0" z="0" nx="1" ny="0" nz="0"/></pose>
<pose target="mesh" name="blank"/>
</poses>
<animations>
<animation name="talk" length="2"><baseinfo baseanimationname="" basekeyframetime="0.5"/><tracks>
<track target="mesh" type="pose"><keyframes>
<keyframe time="2"><poseref poseindex="0" influence="0.75"/><poseref poseindex="1"/></keyframe>
<keyframe time="0"/>
</keyframes></track>
<track target="submesh" index="1" type="morph"><keyframes>
<keyframe time="0"><position x="1" y="1" z="1"/><position x="2" y="2" z="2"/></keyframe>
<keyframe time="1"><position x="3" y="3" z="3"/><normal x="0" y="0" z="1"/><position x="4" y="4" z="4"/><normal x="0" y="1" z="0"/></keyframe>
</keyframes></track>
</tracks></animation>
</animations>
<extremes><submesh_extremes index="1"><position x="9" y="8" z="7"/></submesh_extremes></extremes>
</mesh>
